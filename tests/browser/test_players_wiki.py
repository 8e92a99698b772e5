from playwright.sync_api import expect

from tests.campaign.world.knowledge.wiki import show, take_back
from tests.chromium import PHONE, assert_accessible


def test_a_player_reads_what_is_new_follows_links_and_searches(table, browse):
    mill = table.add("locations", "The Mill", description="It grinds salt for [[Oda]].")
    table.edit("individuals", table.oda, description="She rows to [[The Mill]] with [[Pike]].")
    secret = table.add("secrets", subject=table.oda, text="She cannot swim.")
    phone = browse(table.player, table.url("play-world"), PHONE)
    show(table, table.oda)
    show(table, mill)
    with phone.expect_response("**/wiki/read/"):
        phone.get_by_role("link", name="Oda Person New").click()
    expect(phone.locator(".prose a")).to_have_text(["The Mill"])

    with phone.expect_response("**/wiki/read/"):
        entry = show(table, secret)
    expect(phone.locator(".wiki-secrets")).to_contain_text("She cannot swim.")
    expect(phone.locator(".wiki-secrets .new")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_role("searchbox").fill("sal")
    take_back(table, entry)
    expect(phone.get_by_text("She cannot swim.")).to_have_count(0)
    expect(phone.get_by_role("searchbox")).to_have_value("sal")

    phone.keyboard.press("Enter")
    expect(phone.locator("mark")).to_have_text("salt")
    phone.get_by_role("searchbox").fill("rows")
    expect(phone.locator("mark")).to_have_text("rows")
    assert_accessible(phone)
    phone.get_by_role("link", name="Oda").click()
    expect(phone.get_by_role("heading", name="Oda")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_role("searchbox")).to_have_value("rows")

    phone.get_by_role("link", name="Wiki", exact=True).click()
    phone.get_by_role("link", name="New", exact=True).click()
    expect(phone.locator(".wiki-list b")).to_have_text(["The Mill"])
    assert_accessible(phone)
    phone.get_by_role("button", name="Mark all as read").dblclick()
    expect(phone.locator(".wiki-list b")).to_have_text(["Oda", "The Mill"])
    expect(phone.locator(".new")).to_have_count(0)


def test_the_gm_searches_from_any_page_and_by_tag(table, browse):
    table.edit("individuals", table.oda, gm_notes="She owes Søren money.", tags=["suspect"])
    table.add("pages", "Søren's ledger")
    page = browse(table.gm, table.url("journal"))
    page.get_by_role("button", name="Find anything").click()
    page.keyboard.type("soren")
    page.get_by_role("option", name="Search every page").click()
    expect(page.locator(".hits b")).to_have_text(["Søren's ledger", "Oda"])
    page.get_by_label("Kind").select_option("People")
    expect(page.locator(".hits b")).to_have_text(["Oda"])
    assert_accessible(page)

    page.get_by_role("link", name="All tags").click()
    page.get_by_role("link", name="#suspect").click()
    page.locator(".hits a").click()
    expect(page.get_by_role("heading", name="Oda", level=1)).to_be_visible()
    page.set_viewport_size(PHONE)
    page.goto(table.url("search"))
    expect(page.get_by_role("searchbox")).to_be_focused()
    assert_accessible(page)
