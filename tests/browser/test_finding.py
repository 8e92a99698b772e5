"""The menu, and the box that finds anything."""

from playwright.sync_api import expect

from tests.chromium import assert_accessible, go_to

SMALL_PHONE = {"width": 360, "height": 720}


def test_three_letters_and_enter_open_a_person_before_the_list_has_come(table, browse):
    page = browse(table.gm, table.url("journal"))
    held = []
    page.route("**/find/*", lambda route: held.append(route))
    page.keyboard.press("Control+k")
    with page.expect_request("**/find/?q=oda"):
        page.keyboard.type("oda\n")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(0)
    page.unroute("**/find/*")  # which lets the held request go
    expect(page.get_by_role("heading", level=1)).to_have_text("Oda")


def test_the_gm_looks_up_adds_and_rolls_without_leaving_the_table(table, browse):
    page = browse(table.gm, table.url("table"))
    typed, box = (
        page.get_by_label("With", exact=True),
        page.get_by_role("combobox", name="Find anything"),
    )
    typed.fill("half")
    page.keyboard.type("/")
    expect(box).to_be_hidden()

    page.keyboard.press("Control+k")
    page.keyboard.type("oda\n")
    expect(page.get_by_role("dialog", name="Oda")).to_be_visible()
    page.keyboard.press("Escape")

    page.keyboard.press("Control+k")
    page.keyboard.type("add person\n")
    page.get_by_role("dialog").get_by_label("Name", exact=True).fill("Brannoch")
    page.get_by_role("dialog").get_by_role("button", name="Add", exact=True).click()
    expect(page.locator("#toasts")).to_contain_text("Brannoch")

    page.keyboard.press("Control+k")
    page.keyboard.type("2d6+3\n")
    expect(page.locator("#toasts")).to_contain_text("2d6")

    # What changes the game by a loose match waits to be seen.
    page.keyboard.press("Control+k")
    page.keyboard.type("tomor\n")
    expect(page.get_by_role("listbox").get_by_role("option", selected=True)).to_contain_text(
        "Advance day"
    )
    page.keyboard.press("Enter")
    expect(page.locator("#toasts")).to_contain_text("2 Thaw")
    expect(typed).to_have_value("half/")


def test_the_arrows_move_and_escape_gives_the_page_back(table, browse):
    page = browse(table.gm, table.url("journal"))
    page.keyboard.press("/")
    page.keyboard.type("ferry")
    box, chosen = (
        page.get_by_role("combobox", name="Find anything"),
        page.get_by_role("listbox").get_by_role("option", selected=True),
    )
    expect(chosen).to_contain_text("Ferrymen")
    assert_accessible(page)
    page.keyboard.press("ArrowUp")
    expect(chosen).to_contain_text("Search every page for “ferry”")
    expect(box).to_have_attribute("aria-activedescendant", chosen.get_attribute("id"))
    page.keyboard.press("Escape")
    expect(box).to_be_hidden()


def test_on_a_phone_the_menu_leads_to_tabs_and_a_button_opens_the_box(table, browse):
    page = browse(table.gm, table.url("table"), SMALL_PHONE)
    page.get_by_role("button", name="Menu").click()
    go_to(page, "World", "Pictures")
    expect(page.get_by_role("heading", level=1)).to_have_text("Pictures")
    expect(page.locator(".tabs [aria-current]")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.get_by_role("button", name="Find anything").click()
    page.keyboard.type("members")
    page.get_by_role("listbox").get_by_role("option", name="Members Settings").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Members")


def test_a_new_campaign_can_play_another_game(table, browse):
    page = browse(table.stranger, "/")
    another, worgav = page.get_by_label("Another game"), page.get_by_role("checkbox", name="Worgav")
    worgav.check()
    expect(another).not_to_be_checked()
    another.check()
    expect(worgav).not_to_be_checked()
    assert_accessible(page)
    page.get_by_label("Name", exact=True).fill("The Drowned Coast")
    page.get_by_role("button", name="Start the campaign").click()
    expect(page.get_by_role("navigation", name="Menu").get_by_role("link")).to_have_count(7)
    go_to(page, "Settings", "Campaign")
    expect(another).to_be_checked()
    page.get_by_label("Name", exact=True).fill("The Coast")
    worgav.check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("navigation", name="Menu")).to_contain_text("Domains")


def test_a_half_filled_form_survives_looking_somebody_up(table, browse):
    page = browse(table.gm, table.url("pages-add"))
    name = page.get_by_label("Name", exact=True)
    name.fill("Who killed the")
    page.keyboard.press("Control+k")
    page.keyboard.type("oda\n")
    expect(page.get_by_role("dialog", name="Oda")).to_be_visible()
    page.keyboard.press("Escape")
    expect(name).to_have_value("Who killed the")
    expect(name).to_be_focused()
