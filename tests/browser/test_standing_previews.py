"""The screens that can change a Standing without an award show that before they save."""

import pytest
from playwright.sync_api import expect

from tests.chromium import PHONE, assert_accessible
from tests.standing.records.fen import settle_the_fen
from tests.standing.reputation.review.sheet import Sheet

LOST = "Mara with Pike: Liked 0 → Neutral 0, by Culture."


@pytest.fixture
def fen(table):
    return settle_the_fen(table)


def test_an_edit_shows_the_default_that_it_moves(fen, browse):
    page = browse(fen.gm, fen.url("individuals-edit", fen.pike))
    page.get_by_label("Location", exact=True).fill("")
    expect(page.locator(".preview")).to_contain_text(LOST)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Pike")
    assert fen.standing(fen.mara, fen.pike) == "Neutral 0"


def test_archiving_asks_first_only_if_a_standing_would_change(fen, browse):
    page = browse(fen.gm, fen.url("locations-show", fen.add("locations", "Weir")), PHONE)
    page.get_by_role("button", name="Archive").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Weir Archived")

    page.goto(fen.url("locations-show", fen.fen))
    page.get_by_role("button", name="Archive").click()
    expect(page.locator(".preview")).to_contain_text(LOST)
    assert fen.standing(fen.mara, fen.pike) == "Liked 0"
    page.get_by_role("button", name="Archive").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The Fen Archived")

    page.get_by_role("button", name="Restore").click()
    expect(page.locator(".preview")).to_contain_text("Mara with Pike: Neutral 0 → Liked 0")
    page.get_by_role("button", name="Restore").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The Fen")


def test_a_merge_asks_which_standing_to_keep(fen, browse):
    witch = fen.add("individuals", "Fen Witch")
    for character in (fen.mara, fen.dov):
        fen.change(character, witch, points=325)
    page = browse(fen.gm, fen.url("merge", witch))
    page.get_by_label("The entry to keep", exact=True).fill("Pike")
    preview = page.locator(".preview")
    expect(preview).to_contain_text("Mara is Liked 0 with Pike, but Neutral 325 with Fen Witch.")
    page.get_by_label("Where their Standings differ").select_option("into")
    page.get_by_text("Dov", exact=True).click()
    expect(preview).to_contain_text("Dov with Pike: Neutral 325.")
    assert_accessible(page)
    page.get_by_role("button", name="Merge").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Pike")
    kept = [fen.standing(character, fen.pike) for character in (fen.mara, fen.dov)]
    assert kept == ["Liked 0", "Neutral 325"]


def test_a_reputation_saved_as_hidden_is_hidden_on_the_review(table, browse):
    page = browse(table.gm, table.url("reputation-record") + f"?characters={table.mara}")
    page.get_by_text("Helped", exact=True).click()
    page.get_by_label("Whom", exact=True).fill("Red Hand")
    page.get_by_label("If the entry is new, hide it from the player").check()
    page.get_by_role("button", name="Save for act end").click()
    expect(page.get_by_role("button", name="Discard")).to_be_visible()

    page.goto(table.url("review", Sheet(table).key))
    expect(page.locator(".review-line")).to_contain_text("Hidden")
    page.get_by_role("button", name="Accept the rest").click()
    page.get_by_role("button", name="Commit").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Committed")
    assert "Red Hand" not in str(table.player.knows())
