"""A form that opens over the page."""

from playwright.sync_api import expect

from tests.chromium import assert_accessible


def test_a_form_is_refused_put_aside_and_saved_without_leaving_the_page(table, browse):
    page = browse(table.gm, table.url("table"))
    sheet, address = page.get_by_role("dialog"), table.url("individuals-add")
    page.evaluate("window.stayed = true")
    page.evaluate("url => openSheet(url)", address)
    name = sheet.get_by_label("Name", exact=True)
    expect(name).to_be_focused()
    assert_accessible(page)
    name.fill("Pike")
    sheet.get_by_role("button", name="Add", exact=True).click()
    expect(sheet.locator(".errorlist")).to_contain_text("Pike")

    name.fill("Wren")
    sheet.get_by_label("Description").fill("Owes [[Od")
    expect(sheet.get_by_role("option", name="Oda")).to_be_visible()
    page.keyboard.press("Enter")
    expect(sheet.get_by_label("Description")).to_have_value("Owes [[Oda]]")
    page.keyboard.press("Escape")
    expect(sheet).to_be_hidden()
    page.evaluate("url => openSheet(url)", address)
    expect(name).to_have_value("Wren")

    sheet.get_by_label("Affiliation", exact=True).fill("Eels")
    sheet.get_by_role("button", name="New Affiliation").click()
    expect(sheet.locator("#toasts")).to_contain_text("Eels")
    sheet.get_by_role("button", name="Add, then another").click()
    expect(name).to_have_value("")
    name.fill("Quill")
    sheet.get_by_role("button", name="Add", exact=True).dblclick()
    expect(sheet).to_be_hidden()
    expect(page.locator("#toasts")).to_contain_text("Quill")
    expect(page.locator("#margin")).to_contain_text("Quill")
    assert page.evaluate("window.stayed")
    names = [row["name"] for row in table.gm.api.rows("individuals/")]
    assert sorted(names) == ["Oda", "Pike", "Quill", "Wren"]


def test_a_preview_shows_in_a_sheet_and_a_missing_page_says_so(table, browse):
    page = browse(table.gm, table.url("table"))
    sheet = page.get_by_role("dialog")
    page.evaluate("url => openSheet(url)", table.url("individuals-edit", table.pike))
    sheet.get_by_label("Name", exact=True).fill("Pikestaff")
    expect(sheet.locator(".preview")).to_contain_text("Players learn nothing")
    sheet.get_by_role("link", name="Cancel").click()
    expect(sheet).to_be_hidden()
    page.evaluate("url => openSheet(url)", table.url("individuals-edit", "a" * 12))
    expect(sheet).to_contain_text("no longer there")
