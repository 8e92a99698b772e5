from playwright.sync_api import expect

from tests.chromium import PHONE, assert_accessible, open_tab
from tests.worgav.conftest import enlisted


def test_a_three_round_fight_with_a_hazard_and_a_player_in_the_fog(browse, table):
    enlisted(table)
    gm = browse(table.gm, table.url("encounters"))
    phone = browse(table.player, table.url("play"), PHONE)
    field = phone.locator(".fight")

    def step(label, tapes=""):
        button = gm.get_by_role("button", name=label, exact=True)
        expect(button).to_be_visible()
        if tapes:
            gm.get_by_label("Your own dice").fill(tapes)
        button.click()

    def roll(link, tape):
        field.get_by_role("link", name=link, exact=True).click()
        expect(phone.locator(".odds")).to_be_visible()
        phone.get_by_label("Your own dice").fill(tape)
        phone.get_by_role("button", name="Roll").click()

    gm.get_by_role("link", name="Prepare an encounter").click()
    gm.get_by_label("Name").fill("The ford")
    gm.get_by_label("Dov").uncheck()
    gm.get_by_label("I roll real dice").check()
    gm.get_by_role("button", name="Prepare it").click()
    for name, fog, position in (("Raider", "Seen", "20"), ("Lurker", "Concealed", "40")):
        gm.get_by_role("link", name="Add units").click()
        gm.get_by_label("Name").fill(name)
        gm.get_by_label("Position").fill(position)
        gm.get_by_role("radio", name=fog).check()
        gm.get_by_role("button", name="Add", exact=True).click()
    gm.get_by_role("link", name="Add a hazard").click()
    gm.get_by_label("Name").fill("Grenade")
    gm.get_by_label("Or TNT").select_option("1")
    gm.get_by_label("Position").fill("3")
    gm.get_by_text("Timer, flight").click()
    gm.get_by_label("Delay, in rounds").fill("1")
    expect(gm.locator(".preview")).to_contain_text("waits 1 round")
    assert_accessible(gm)
    gm.get_by_role("button", name="Add", exact=True).click()
    expect(field).to_have_count(0)

    # Round 1. Mara's Recon fails, so she does not know of the lurker until it fires.
    step("Begin round 1", "8 3")
    expect(gm.locator("#toasts")).to_contain_text("This step makes 3 rolls")
    step("Begin round 1", "8 3 P2")
    step("Advance the hazards")
    step("Raider acts", "7")
    expect(field).to_contain_text("Your turn")
    expect(field).to_contain_text("Raider misses Mara")
    assert "Lurker" not in table.app(table.player)
    assert_accessible(phone)
    assert_accessible(gm)
    roll("Aim at Raider", "2")
    step("Roll Mortality for Raider", "9")
    step("Lurker acts", "6")
    expect(field.locator(".units")).to_contain_text("Lurker")
    step("End round 1")
    expect(field.locator(".units")).not_to_contain_text("Lurker")

    # Round 2. The grenade goes off, and she rolls Mortality on her phone.
    step("Begin round 2", "2 8")
    step("Advance the hazards")
    expect(field).to_contain_text("Grenade catches Mara")
    roll("Roll Mortality", "3")
    expect(field).to_contain_text("Recon spots Lurker")
    open_tab(phone, "Me")
    expect(phone.locator(".burdened")).to_contain_text("Real 8 kg")
    phone.get_by_role("link", name="Mara's turn").click()
    field.get_by_role("button", name="Hold").click()
    phone.get_by_role("button", name="Go ahead").click()
    step("Lurker acts", "9")
    step("End round 2")

    # Round 3.
    step("Begin round 3", "2 8")
    roll("Aim at Lurker", "N4")
    step("Roll Mortality for Lurker", "7")
    expect(field).to_contain_text("Lurker is dead")
    step("End round 3")
    gm.get_by_role("link", name="End the encounter").click()
    expect(gm.locator(".preview")).to_contain_text("Mara banks 7 XP")
    gm.get_by_role("button", name="End it").click()
    expect(phone.get_by_text("7 XP banked")).to_be_visible()
    expect(field).to_have_count(0)
    open_tab(phone, "Me")
    expect(phone.locator(".burdened")).to_contain_text("Wounded")
