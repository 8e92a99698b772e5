from playwright.sync_api import expect

from campaign.core.campaigns.models import Role
from tests.campaign.world.turn_order.brawl import Brawl
from tests.chromium import PHONE, assert_accessible


def test_a_fight_is_started_run_and_ended_on_the_table(table, browse):
    page, phone = browse(table.gm, table.url("table")), browse(table.player, table.url("play"))
    phone.set_viewport_size(PHONE)
    sheet, order = page.get_by_role("dialog"), page.get_by_role("region", name="Turn order")
    seen = phone.get_by_role("list", name="Turn order")

    page.get_by_role("link", name="Start a fight").click()
    sheet.get_by_label("Others").fill("goblin × 2, 7 hp")
    expect(sheet).to_contain_text("goblin 2")
    sheet.get_by_role("button", name="Start").click()
    order.get_by_role("link", name="Add combatants").click()
    sheet.get_by_label("Others").fill("sniper")
    sheet.get_by_label("Hidden from players").check()
    sheet.get_by_role("button", name="Add", exact=True).click()
    expect(order).to_contain_text("sniper")
    order.locator(".next").get_by_role("link", name="Initiative").click()
    sheet.get_by_label("Mara").fill("25")
    sheet.get_by_label("goblin 1").fill("24")
    sheet.get_by_role("button", name="Save").click()
    expect(order.get_by_role("listitem").nth(1)).to_contain_text("goblin 1")
    order.get_by_role("button", name="First turn").dblclick()
    expect(phone.get_by_text("Your turn")).to_be_visible()

    box = order.get_by_label("Damage or healing for goblin 1")
    box.fill("6")
    box.press("Enter")
    expect(order).to_contain_text("1 of 7")
    box.fill("2")
    order.get_by_role("button", name="Heal goblin 1").click()
    expect(seen).to_contain_text("Badly hurt")
    order.get_by_role("link", name="Condition for goblin 1").click()
    sheet.get_by_label("Condition", exact=True).fill("Stunned")
    sheet.get_by_label("Rounds").fill("1")
    sheet.get_by_role("button", name="Save").click()
    expect(seen).to_contain_text("Stunned")
    expect(seen).not_to_contain_text("sniper")
    assert_accessible(page)
    assert_accessible(phone)
    order.get_by_role("link", name="Mara", exact=True).click()
    sheet.get_by_label("Full hit points").fill("20")
    sheet.get_by_role("button", name="Save").click()
    expect(phone.get_by_text("20 of 20 hit points")).to_be_visible()
    page.set_viewport_size({"width": 360, "height": 1100})
    assert_accessible(page)

    order.get_by_role("button", name="Next turn").click()
    expect(order).to_contain_text("ends this turn")
    order.get_by_role("button", name="Next turn").click()
    expect(page.locator("#toasts")).to_contain_text("Stunned ends for goblin 1")
    order.get_by_role("button", name="End the fight").click()
    expect(seen).to_have_count(0)


def test_two_gms_who_tap_next_together_advance_once(table, browse):
    fight = Brawl(table, "rat")
    pages = [browse(gm, table.url("table")) for gm in (table.gm, table.sit("Cy", role=Role.GM))]
    # The second page has not yet heard of the first tap.
    pages[1].route("**/*", lambda r: r.continue_() if r.request.method == "POST" else r.abort())
    for page, said in zip(pages, ("Round 1", "The fight has moved on"), strict=True):
        page.get_by_role("button", name="First turn").click()
        expect(page.locator("#toasts")).to_contain_text(said)
    assert fight.turns(1) == [(1, "Dov")]
