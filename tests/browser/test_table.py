from playwright.sync_api import expect

from tests.chromium import PHONE


def compose(page, name, level):
    page.get_by_label("With", exact=True).last.fill(name)
    page.get_by_role("radio", name=level).last.check()


def test_one_act_with_two_targets_and_one_added_on_the_spot(table, browse):
    page = browse(table.gm, table.url("table"))
    page.get_by_role("checkbox", name="Mara").check()
    compose(page, "oda", "Generous")
    expect(page.locator(".preview")).to_contain_text("Oda is a member of Ferrymen")

    page.get_by_role("button", name="Another target").click()
    expect(page.get_by_label("With", exact=True)).to_have_count(2)
    compose(page, "Wren", "Negligent")
    page.get_by_role("button", name="New Individual “Wren”").click()
    expect(page.locator(".preview")).to_contain_text("Mara with Wren: Neutral 0 → Tolerable 2,925")
    page.get_by_role("button", name="Record").dblclick()

    expect(page.get_by_role("row", name="Wren")).to_contain_text("Tolerable")
    assert table.standing(table.mara, table.ferrymen) == "Neutral 1,625"
    assert table.standing(table.dov, table.ferrymen) == "Neutral 0"


def test_a_name_that_was_refused_can_still_be_added_and_no_suggestion_is_cut_off(table, browse):
    for n in range(6):
        table.add("individuals", f"Wrenna of the {n} Herons")
    page = browse(table.gm, table.url("table"), PHONE)
    compose(page, "Wren", "Token")
    page.get_by_role("button", name="Record").click()
    expect(page.locator(".errorlist")).to_contain_text("“Wren” could be")
    expect(page.locator(".suggestions button")).to_have_count(8)
    assert page.locator(".suggestions").evaluate("row => row.scrollWidth <= row.clientWidth")
    page.get_by_role("button", name="New Individual “Wren”").click()
    expect(page.locator(".preview")).to_contain_text("Mara with Wren: Neutral 0 → Neutral 325")


def test_hated_takes_a_tick_and_can_be_undone(table, browse):
    table.change(table.mara, table.barges, points=-31_000)
    page = browse(table.gm, table.url("table"), PHONE)
    compose(page, "night", "Treasonous")
    confirmation = page.get_by_label("Night Barges will hate Mara permanently")
    expect(confirmation).to_be_visible()
    page.get_by_role("button", name="Record").click()
    expect(confirmation).to_be_focused()
    assert table.standing(table.mara, table.barges) == "Disliked 1,000"
    confirmation.check()
    page.get_by_role("button", name="Record").click()
    row = page.get_by_role("row", name="Night Barges")
    expect(row).to_contain_text("Hated")
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(row).not_to_contain_text("Hated")


def test_a_co_gms_change_arrives_without_disturbing_what_is_being_typed(table, browse):
    page = browse(table.gm, table.url("table"))
    page.locator("main").get_by_role("searchbox").fill("pik")
    expect(page.get_by_role("row", name="Ferrymen")).to_have_count(0)
    page.get_by_label("What happened").fill("Half a thou")
    table.change(table.mara, table.pike, points=6_500)
    expect(page.get_by_role("row", name="Pike")).to_contain_text("Liked")
    expect(page.get_by_role("row", name="Ferrymen")).to_have_count(0)
    expect(page.get_by_label("What happened")).to_have_value("Half a thou")
    expect(page.get_by_label("What happened")).to_be_focused()


def test_hidden_secrets_stay_hidden_on_the_next_page(table, browse):
    page = browse(table.gm, table.url("table"))
    page.get_by_role("button", name="Hide secrets").click()
    assert "Ferrymen" not in page.locator("body").inner_text()
    page.goto(table.url("affiliations-show", table.ferrymen))
    assert "Ferrymen" not in page.locator("body").inner_text() + page.title()
    page.get_by_role("button", name="Show the GM's screen").click()
    expect(page.get_by_role("heading", name="Ferrymen")).to_be_visible()


def test_friends_are_picked_and_dropped_by_keyboard(table, browse):
    table.edit("individuals", table.pike, friends=[table.barges])
    page = browse(table.gm, table.url("individuals-edit", table.pike))
    page.get_by_role("button", name="Remove Night Barges").press("Enter")
    page.keyboard.type("ferr")
    expect(page.get_by_role("button", name="Ferrymen Affiliation")).to_be_visible()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Save").press("Enter")
    expect(page.locator(".toast.success")).to_contain_text("Edited Pike: Friends")
    assert table.gm.api.get(f"individuals/{table.pike}/").json()["friends"] == [table.ferrymen]


def test_when_the_server_is_away_the_page_says_so_and_keeps_the_act(table, browse):
    page = browse(table.gm, table.url("table"))
    compose(page, "pike", "Token")
    page.route("**" + table.url("change"), lambda route: route.abort())
    page.get_by_role("button", name="Record").click()
    expect(page.locator("#unsaved")).to_be_visible()
    page.unroute("**" + table.url("change"))
    page.get_by_role("button", name="Record").click()
    expect(page.get_by_role("row", name="Pike")).to_contain_text("325")
    expect(page.locator("#unsaved")).to_be_hidden()


def test_a_phone_has_loose_ends_above_a_grid_that_fits_a_party_of_five(table, browse):
    for name in ("Ilse", "Bartholomew", "Wren"):
        table.change(table.add("characters", name), table.ferrymen, points=-325)
    page = browse(table.gm, table.url("table"), PHONE)
    expect(page.locator(".grid tbody tr").first.locator("td")).to_have_count(5)
    headings = [page.get_by_role("heading", name=n) for n in ("Loose ends", "Standing", "Just now")]
    tops = [heading.bounding_box()["y"] for heading in headings]
    assert tops == sorted(tops)
    assert page.locator(".scroll").evaluate("box => box.scrollWidth <= box.clientWidth")
