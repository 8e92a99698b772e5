import pytest
from playwright.sync_api import expect

from tests.chromium import PHONE, WIDE, assert_accessible


@pytest.mark.parametrize("size", [WIDE, PHONE], ids=["wide", "phone"])
def test_herbs_are_refused_the_second_time_and_nothing_moves_under_a_finger(table, browse, size):
    table.add("quests", "Marsh herbs", target=table.pike, points=650, season="spring")
    page = browse(table.gm, table.url("table"), size)
    record = page.get_by_role("button", name="Record")
    page.get_by_role("checkbox", name="Mara").check()
    place = record.evaluate("button => button.offsetTop")

    def choose_herbs():
        page.get_by_label("With", exact=True).fill("pik")
        page.get_by_role("radio", name="Marsh herbs").check()

    choose_herbs()
    expect(page.locator(".preview")).to_contain_text("Neutral 0 → Neutral 650")
    assert record.evaluate("button => button.offsetTop") == place
    record.click()
    expect(page.locator(".toast.success")).to_contain_text("Mara handed in “Marsh herbs” to Pike")

    choose_herbs()
    override = page.get_by_label("It reopens on 1 Seedtime, year 1")
    expect(override).to_be_visible()
    assert_accessible(page)
    record.click()
    expect(override).to_be_focused()
    assert table.standing(table.mara, table.pike) == "Neutral 650"
    override.check()
    record.click()
    expect(page.locator(".toast.success").last).to_contain_text("overridden")
    assert table.standing(table.mara, table.pike) == "Neutral 1,300"


def test_a_gift_is_listed_on_the_entry_and_given_by_name(table, browse):
    page = browse(table.gm, table.url("individuals-show", table.oda))
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_role("link", name="New gift").click()
    page.get_by_label("Name").fill("River pearls")
    page.get_by_label("Award").fill("650")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_role("row", name="River pearls")).to_contain_text("Never")

    page.goto(table.url("table"))
    page.get_by_label("With", exact=True).fill("oda")
    page.get_by_role("radio", name="Another gift").check()
    page.get_by_label("Gift", exact=True).fill("A dead crab")
    expect(page.locator(".preview")).to_contain_text("so it awards nothing")
    page.get_by_label("Gift", exact=True).fill("river  PEARLS")
    expect(page.locator(".preview")).to_contain_text("Mara with Ferrymen: Neutral 0 → Neutral 650")


def test_a_scripted_event_is_fired_in_one_tap(table, browse):
    module = table.add("modules", "The Fifth Sack")
    event = table.add("scripted-events", "The raid", module=module)
    table.add("scripted-values", event=event, target=table.pike, points=777)
    page = browse(table.gm, table.url("modules-show", module), PHONE)
    page.get_by_role("button", name="Fire for the party").click()
    expect(page.get_by_text("Fired for Mara and Dov on 1 Thaw")).to_be_visible()
    assert table.standing(table.dov, table.pike) == "Neutral 777"
