from playwright.sync_api import expect

from tests.chromium import PHONE, WIDE, assert_accessible, open_tab


def assert_accessible_at_any_width(page):
    for size in (PHONE, WIDE):
        page.set_viewport_size(size)
        assert_accessible(page)


def test_an_event_is_put_on_a_real_calendar_falls_due_and_reaches_a_player(table, browse):
    page = browse(table.gm, table.url("calendar"))
    phone = browse(table.player, table.url("play"), PHONE)
    page.get_by_role("link", name="Edit the calendar").click()
    page.get_by_role("button", name="Use the real world's calendar").click()
    page.get_by_label("Year").fill("1925")
    page.get_by_label("Day", exact=True).fill("14")
    expect(page.locator(".preview")).to_contain_text("14 January, year 1925")
    page.get_by_role("button", name="Save").click()
    expect(phone.get_by_text("Wednesday, 14 January, year 1925")).to_be_visible()
    open_tab(phone, "Story")
    phone.get_by_role("link", name="Timeline").click()

    page.get_by_role("link", name="New event").click()
    sheet = page.get_by_role("dialog")
    sheet.get_by_label("Name").fill("The séance")
    sheet.get_by_label("Day", exact=True).fill("15")
    expect(sheet.get_by_label("How many times")).to_be_hidden()
    sheet.get_by_label("Happens", exact=True).select_option("weekly")
    sheet.get_by_label("How many times").fill("2")
    sheet.get_by_label("What happens").fill("Bring a candle.")
    sheet.get_by_role("button", name="Add", exact=True).dblclick()
    expect(page.locator(".month .mark")).to_have_count(2)
    assert_accessible_at_any_width(page)

    page.goto(table.url("table"))
    page.get_by_role("button", name="Advance day").click()
    expect(sheet.get_by_text("The séance: 15 January, year 1925.")).to_be_visible()
    sheet.get_by_role("button", name="Advance").click()
    expect(phone.get_by_text("The séance")).to_have_count(0)
    page.locator("#due-today").get_by_role("link", name="Reveal").click()
    page.get_by_role("dialog").get_by_role("button", name="Reveal").first.click()
    expect(phone.get_by_text("Bring a candle.")).to_have_count(2)
    assert_accessible(phone)

    page.goto(table.url("timeline"))
    expect(page.locator(".event-line")).to_have_count(2)
    assert_accessible_at_any_width(page)
    page.get_by_label("Show").select_option("reveal")
    expect(page.locator(".timeline li li")).to_have_text(
        ["Learned An event Mara and Dov The séance"]
    )
