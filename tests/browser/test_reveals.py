"""Revealing in two taps, over the page that the GM is on."""

import pytest
from playwright.sync_api import expect

from tests.campaign.world.knowledge.wiki import names, show, texts
from tests.chromium import PHONE, WIDE, assert_accessible


@pytest.fixture
def mystery(table):
    table.crane = table.add(
        "individuals", "Ilsabet Crane", known_as="The Regent", description="Silver-haired."
    )
    table.poison = table.add("secrets", subject=table.crane, text="She poisoned her brother.")
    table.add("secrets", subject=table.crane, text="She is the mother of [[Pike]].")
    show(table, table.add("secrets", subject=table.oda, text="She rowed the body out."), table.dov)
    return table


@pytest.mark.parametrize("size", [WIDE, PHONE], ids=["wide", "phone"])
def test_two_taps_reveal_it_and_say_first_who_learns_what(mystery, browse, size):
    page = browse(mystery.gm, mystery.url("individuals-show", mystery.crane), size)
    opener, dialog = (
        page.get_by_role("link", name="Reveal Ilsabet Crane"),
        page.get_by_role("dialog"),
    )
    opener.dblclick()
    expect(dialog).to_contain_text("The description of “The Regent”: “Silver-haired.”")
    assert names(mystery, mystery.mara) == []
    assert_accessible(page)
    dialog.get_by_role("button", name="Reveal", exact=True).dblclick()
    expect(page.locator("#live")).to_contain_text("known by the whole party as “The Regent”")
    expect(dialog).to_be_hidden()
    page.locator("#toasts").get_by_role("button", name="Undo").click()
    expect(page.locator("#live")).not_to_contain_text("known by the whole party")
    assert names(mystery, mystery.mara) == []

    opener.click()
    dialog.get_by_role("checkbox", name="Mara").check()
    dialog.get_by_label("Tell them the true name").check()
    expect(dialog).to_contain_text("Mara's player will learn something.")
    expect(dialog).to_contain_text("A page about “Ilsabet Crane”")
    # Another GM's write refreshes the page behind, and leaves the form as it is.
    show(mystery, mystery.crane, mystery.dov)
    expect(page.locator("#live")).to_contain_text("known by Dov")
    dialog.get_by_role("button", name="Reveal", exact=True).click()
    expect(page.locator("#live")).to_contain_text("known by Mara")
    assert names(mystery, mystery.mara) == ["Ilsabet Crane"]

    opener.click()
    expect(dialog).to_contain_text("Players learn nothing.")
    dialog.get_by_role("button", name="Take back Dov").click()
    expect(page.locator("#live")).not_to_contain_text("known by Dov")
    opener.click()
    expect(dialog).to_be_visible()
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    opener.click()
    dialog.get_by_role("button", name="Close").click()
    expect(dialog).to_be_hidden()


@pytest.mark.parametrize("size", [WIDE, PHONE], ids=["wide", "phone"])
def test_a_tap_in_the_grid_toggles_and_a_characters_page_takes_back(mystery, browse, size):
    show(mystery, mystery.crane)
    page = browse(mystery.gm, mystery.url("who-knows"), size)
    cell = page.get_by_role("button", name="Mara knows: She poisoned")
    for pressed in ("true", "false", "true"):
        cell.dblclick()
        expect(cell).to_have_attribute("aria-pressed", pressed)
    expect(cell).to_be_focused()
    assert_accessible(page)
    page.get_by_label("Search").fill("poison")
    expect(page.locator("tbody tr")).to_have_count(1)

    page.get_by_role("link", name="Mara").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("What Mara knows")
    assert_accessible(page)
    page.get_by_role("button", name="Take back She poisoned").click()
    expect(page.locator("#live")).not_to_contain_text("poisoned")
    assert texts(mystery, mystery.mara) == ["Silver-haired."]
    page.go_back()
    expect(cell).to_have_attribute("aria-pressed", "false")
    expect(page.locator("tbody tr")).to_have_count(1)


def test_the_button_beside_a_name_gives_the_true_name_only_if_that_is_ticked(mystery, browse):
    page = browse(mystery.gm, mystery.url("individuals-show", mystery.crane))
    for who, tell, said in (("Mara", False, "Mara as “The Regent”"), ("Dov", True, "known by Dov")):
        page.get_by_role("link", name="Reveal Ilsabet Crane").click()
        page.get_by_label("Tell them the true name").set_checked(tell)
        page.get_by_role("button", name=f"Reveal {who}").click()
        expect(page.locator("#live")).to_contain_text(said)
    assert "Ilsabet Crane" in names(mystery, mystery.dov)
    assert names(mystery, mystery.mara) == ["The Regent"]
