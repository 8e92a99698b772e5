from playwright.sync_api import expect

from tests.chromium import PHONE, WIDE, assert_accessible, go_to, open_tab


def follow(page, *links):
    for link in links:
        page.get_by_role("link", name=link).first.click()


def submit(page, button):
    for size in (PHONE, WIDE):
        page.set_viewport_size(size)
        assert_accessible(page)
    page.get_by_role("button", name=button, exact=True).click()


def test_an_evening_with_a_fall_a_poisoning_and_the_xp_sheet(table, browse):
    page = browse(table.gm, table.url("table"))
    phone = browse(table.player, table.url("play-me"), PHONE)
    page.get_by_role("button", name="Open session").click()
    expect(page.locator("#bar")).to_contain_text("Game session 1")

    go_to(page, "Party", "Health")
    follow(page, "Set points of Mara")
    page.get_by_label("Stamina Points").fill("24")
    page.get_by_label("Critical Points").fill("12")
    page.get_by_role("button", name="Save").click()

    follow(page, "A fall")
    page.get_by_label("Mara").check()
    page.get_by_label("Metres").fill("12")
    page.get_by_label("Your own dice").fill("10")
    expect(page.locator(".preview")).to_contain_text("rolls 2d10, not 1")
    page.get_by_label("Your own dice").fill("10 3")
    expect(page.locator(".preview")).to_contain_text("Stamina 24 → 11, Critical 12 → 11")
    submit(page, "Apply the fall")
    expect(phone.get_by_text("Stamina 11 of 24")).to_be_visible()

    follow(page, "Add the first")
    page.get_by_label("Name").fill("Fen adder")
    page.get_by_label("Application").select_option("Contact")
    page.get_by_label("Onset").select_option("Immediate")
    page.get_by_label("Effect", exact=True).select_option("Stamina Damage")
    page.get_by_label("Damage", exact=True).fill("2")
    page.get_by_label("Recurrence").select_option("Cyclic")
    page.get_by_label("Symptoms").fill("Your arm burns.")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_text("its Onset cannot be Immediate")).to_be_visible()
    page.get_by_label("Onset").select_option("1–4 minutes")
    page.get_by_label("Recurrence").select_option("Degrading Cyclic")
    page.get_by_role("button", name="Add", exact=True).click()

    go_to(page, "Party", "Health")
    follow(page, "Poison someone")
    page.get_by_label("Mara").check()
    page.get_by_label("Poison", exact=True).fill("fen")
    page.get_by_label("Your own dice").fill("3")
    expect(page.locator(".preview")).to_contain_text("Its next effect is in 3 minutes")
    submit(page, "Poison them")
    follow(page, "Let time pass")
    page.get_by_label("Hours").fill("")
    page.get_by_label("Minutes").fill("5")
    page.get_by_role("button", name="Advance").click()
    open_tab(phone, "Now")
    expect(phone.get_by_text("Stamina 11 → 9 — Your arm burns.")).to_be_visible()
    assert "adder" not in table.app(table.player)
    open_tab(phone, "Me")
    submit(page, "Tell them Fen adder in Mara")
    expect(phone.locator(".alert", has_text="Poisoned with Fen adder")).to_be_visible()
    page.get_by_role("button", name="Cure").click()
    expect(page.get_by_text("Nobody is poisoned.")).to_be_visible()

    go_to(page, "Party", "XP")
    follow(page, "Award in play")
    page.get_by_label("Mara").check()
    page.get_by_label("Entertainment").check()
    page.get_by_role("button", name="Award").click()
    follow(page, "The XP sheet")
    hers = page.get_by_role("group", name="Mara")
    expect(hers).to_contain_text("1 XP in play")
    for scope, name in ((page, "Threat"), (page, "Success"), (hers, "Role-play")):
        scope.get_by_role("group", name=name).get_by_label("2").check()
    expect(page.locator(".preview")).to_contain_text("Mara: 6 XP")
    expect(page.locator(".preview")).to_contain_text("Dov: 4 XP")
    submit(page, "Award")
    expect(phone.get_by_text("7 XP unspent, of 7 earned")).to_be_visible()
    assert_accessible(phone)

    page.get_by_role("button", name="Undo").click()
    expect(phone.get_by_text("1 XP unspent, of 1 earned")).to_be_visible()
