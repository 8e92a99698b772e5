"""Clocks and dice, without leaving the Table, while a player watches."""

from playwright.sync_api import expect

from campaign.world.clocks.services import set_consequence
from tests.campaign.world.knowledge.wiki import show, texts
from tests.chromium import PHONE, assert_accessible


def test_a_clock_is_made_ticked_and_dealt_with_at_the_table(table, browse):
    page = browse(table.gm, table.url("table"))
    page.get_by_role("link", name="New clock").click()
    sheet = page.get_by_role("dialog")
    sheet.get_by_label("Name").fill("Alarm")
    sheet.get_by_label("Segments", exact=True).fill("4")
    sheet.get_by_role("button", name="Add", exact=True).click()
    clock, tick = page.locator("#clocks"), page.get_by_role("button", name="Tick: Alarm")
    expect(clock).to_contain_text("0 of 4")
    [row] = table.gm.api.rows("clocks/")
    secret = table.add("secrets", subject=table.pike, text="She rang the bell.")
    set_consequence(table.gm.actor, clock=row["id"], secret=secret)
    show(table, row["id"])
    phone = browse(table.player, table.url("play"), PHONE)

    tick.dblclick()
    expect(phone.get_by_role("img", name="1 of 4 segments filled")).to_be_visible()
    page.get_by_role("button", name="Tick back: Alarm").click()
    expect(clock).to_contain_text("0 of 4")

    # Each of these counts, although the server has yet to answer the first.
    held = []
    page.route("**/tick/", lambda route: held.append(route) if not held else route.continue_())
    for _ in range(3):
        tick.click()
    held[0].continue_()
    expect(clock).to_contain_text("3 of 4")
    tick.click()
    page.get_by_role("link", name="The clock “Alarm” is full").click()
    expect(sheet).to_contain_text("A secret about “Pike”: “She rang the bell.”")
    assert_accessible(page)
    sheet.get_by_role("button", name="Confirm").dblclick()
    expect(clock).to_be_hidden()
    assert "She rang the bell." in texts(table, table.dov)
    assert_accessible(phone)


def test_rolls_are_secret_until_shown(table, browse):
    table.add(
        "random-tables", "Callers", rows="- [[Pike|A caller]] knocks\n- [[Oda|A caller]] rings"
    )
    page = browse(table.gm, table.url("table"))
    phone = browse(table.player, table.url("play"), PHONE)
    page.get_by_role("link", name="Roll dice").click()
    page.get_by_label("Dice to roll").fill("2d6+3 ambush")
    page.keyboard.press("Enter")
    panel = page.locator("#dice")
    expect(panel).to_contain_text("2d6+3 ambush")
    panel.get_by_label("Dice to roll").fill("d20 adv luck")
    panel.get_by_role("button", name="Roll and Show").dblclick()
    expect(phone.locator(".rolled li")).to_contain_text(["2d20kh1 luck"])

    panel.get_by_role("button", name="Callers").click()
    expect(panel.get_by_role("link", name="A caller")).to_be_visible()
    assert_accessible(page)
    panel.get_by_role("link", name="Show").first.click()
    page.get_by_role("dialog").get_by_role("button", name="Show it").click()
    expect(phone.locator(".rolled li")).to_contain_text(["A caller", "2d20kh1 luck"])
    assert [row["shown"] for row in table.gm.api.rows("dice/")] == [True, True, False]
    assert "ambush" not in phone.content()
