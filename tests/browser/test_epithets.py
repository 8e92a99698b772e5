import pytest
from playwright.sync_api import expect

from standing.epithets.services import award_points
from tests.chromium import PHONE, assert_accessible


@pytest.mark.parametrize("moves_in_place", [True, False])
def test_a_players_typing_survives_a_refresh(table, browse, moves_in_place):
    award_points(table.gm.actor, characters=[table.mara], points=3)
    phone = browse(table.player, table.url("play-me"), PHONE)
    if not moves_in_place:
        # As in Safari, where a form that is carried over loses its focus.
        phone.evaluate("delete Element.prototype.moveBefore")
    phone.get_by_label("New epithet").press_sequentially("the Fog")
    award_points(table.gm.actor, characters=[table.mara], points=1)
    expect(phone.get_by_text("4 Renown Points", exact=True)).to_be_visible()
    phone.keyboard.type(" Pilot")
    phone.get_by_label("Points").fill("9")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("alert")).to_contain_text("more than the 4 Renown Points left")
    expect(phone.get_by_label("New epithet")).to_have_value("the Fog Pilot")

    phone.get_by_label("Points").fill("1")
    phone.get_by_role("button", name="Spend the points").dblclick()
    expect(phone.get_by_text("3 Renown Points", exact=True)).to_be_visible()
    phone.get_by_label("the Fog Pilot").check()
    assert_accessible(phone)
    phone.get_by_role("button", name="Spend the points").click()
    expect(phone.get_by_text("which now has 4")).to_be_visible()
    expect(phone.get_by_role("button", name="Spend the points")).to_have_count(0)


def test_the_gm_awards_points_and_sees_the_players_form_but_cannot_use_it(table, browse):
    page = browse(table.gm, table.url("renown-points"))
    page.get_by_role("link", name="Award Renown Points").click()
    page.get_by_label("Mara").check()
    page.get_by_label("Renown Points").fill("7")
    expect(page.get_by_text("The book gives 1 to 5")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Award").click()
    expect(page.get_by_text("7 Renown Points unspent.")).to_be_visible()
    assert_accessible(page)

    page.goto(table.url("view-as-play-me", table.mara))
    expect(page.get_by_label("New epithet")).to_be_disabled()
    expect(page.get_by_role("button", name="Spend the points")).to_be_disabled()
    assert_accessible(page)
