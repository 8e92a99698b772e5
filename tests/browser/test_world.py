from playwright.sync_api import expect

from campaign.world.calendar.services import advance
from tests.chromium import PHONE, WIDE, assert_accessible


def assert_accessible_at_both_sizes(page):
    for size in (PHONE, WIDE):
        page.set_viewport_size(size)
        assert_accessible(page)


def test_a_secret_member_is_made_revealed_settled_with_and_leaves(table, browse):
    page = browse(table.gm, table.url("individuals-edit", table.pike))
    page.get_by_label("Affiliation", exact=True).fill("Night Barges")
    page.get_by_text("Secret membership, and death").click()
    page.get_by_label("Secret membership", exact=True).check()
    assert_accessible_at_both_sizes(page)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Players do not know that Pike is a member")).to_be_visible()

    table.change(table.mara, table.pike, points=650)
    expect(page.get_by_role("link", name="Settle 1 held act")).to_be_visible()
    assert_accessible_at_both_sizes(page)
    page.get_by_role("link", name="Make the membership open").click()
    page.get_by_role("button", name="Make it open").click()
    expect(page.get_by_text("Mara with Night Barges: Neutral 0 → Neutral 650")).to_be_visible()
    assert_accessible_at_both_sizes(page)
    page.get_by_role("button", name="Settle").click()

    page.get_by_role("link", name="Leave the Affiliation").click()
    page.get_by_label("A copy of the Affiliation's").check()
    expect(page.get_by_text("Mara with Pike: Neutral 0 → Neutral 650")).to_be_visible()
    page.get_by_role("button", name="Leave").click()
    expect(page.get_by_role("heading", name="Pike", exact=True)).to_be_visible()
    assert table.standing(table.mara, table.pike) == "Neutral 650"


def test_neglect_is_taken_up_from_loose_ends(table, browse):
    for target in (table.ferrymen, table.pike):
        table.change(table.mara, target, points=200)
    advance(table.gm.actor, days=180)
    page = browse(table.gm, table.url("table"))
    page.get_by_role("link", name="2 records have gone unused").click()
    page.get_by_label("Mara with Pike").uncheck()
    expect(page.get_by_text("It stops at its default")).to_have_count(1)
    assert_accessible_at_both_sizes(page)
    page.get_by_role("button", name="Apply Neglect").click()
    expect(page.get_by_role("link", name="A record has gone unused")).to_be_visible()
    assert table.standing(table.mara, table.ferrymen) == "Neutral 0"


def test_an_entry_leads_to_the_table_and_its_states_stay_in_their_place(table, browse):
    table.edit("affiliations", table.ferrymen, praise_effect="A seat on the next boat")
    table.change(table.mara, table.ferrymen, points=5)
    page = browse(table.gm, table.url("affiliations-show", table.ferrymen))
    assert_accessible(page)
    states = page.locator("section", has_text="Praise and Blowback")
    assert states.get_by_text("A seat on").bounding_box()["y"] > states.bounding_box()["y"]
    page.get_by_role("link", name="Record an act").click()
    page.get_by_role("radio", name="Token").check()
    expect(page.locator(".preview")).to_contain_text("Mara with Ferrymen: Neutral 5 → Neutral 330")


def test_a_wide_list_fits_a_phone(table, browse):
    asks = {"level": 5, "rank": "Quartermaster", "requires": "Recommendations, countersigned"}
    table.add("interactions", "Apprenticeship", offered_by=table.ferrymen, **asks)
    page = browse(table.gm, table.url("interactions"), PHONE)
    expect(page.get_by_role("cell", name="Rank: Quartermaster")).to_be_visible()
    assert page.locator(".scroll").evaluate("box => box.scrollWidth <= box.clientWidth")
