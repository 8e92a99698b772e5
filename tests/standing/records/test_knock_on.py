import pytest

from campaign.core.journal.actions import Actor
from campaign.core.lists.listing import LISTINGS
from campaign.core.lists.services import edit_row
from standing.records.knock_on import HEADLINE
from standing.records.queries import STANDING_ROWS
from tests.prebuilt import built_once
from tests.standing.records.fen import settle_the_fen


@pytest.fixture
@built_once
def fen(table):
    return settle_the_fen(table)


def foretold(table, slug, key, **values):
    actor = Actor.of(table.gm.seat, preview=True)
    outcomes = edit_row(actor, slug=slug, key=key, values=values).outcomes
    return [s["text"] for each in outcomes if each["headline"] == HEADLINE for s in each["steps"]]


def test_whatever_takes_a_default_away_names_the_entry_and_its_rivals(fen):
    lost = [
        "Mara with Night Barges: Disliked 0 → Neutral 0, by Culture.",
        "Mara with Pike: Liked 0 → Neutral 0, by Culture.",
    ]
    assert foretold(fen, "characters", fen.mara, culture=None) == lost
    assert foretold(fen, "cultures", fen.folk, areas=[]) == lost
    assert foretold(fen, "cultures", fen.folk, archived=True) == lost
    assert foretold(fen, "locations", fen.fen, archived=True) == lost
    assert foretold(fen, "individuals", fen.pike, location=None) == lost
    assert foretold(fen, "individuals", fen.pike, rivals=[]) == lost[:1]


def test_what_changes_no_standing_names_none(fen):
    fen.edit("characters", fen.mara, archived=True)
    assert foretold(fen, "characters", fen.mara, archived=False) == []
    fen.edit("characters", fen.mara, archived=False)
    fen.change(fen.mara, fen.barges, points=5)
    assert foretold(fen, "individuals", fen.pike, rivals=[], name="Pyke") == []


def test_joining_names_the_standing_that_is_now_shared(fen):
    fen.change(fen.mara, fen.ferrymen, points=650)
    joined = foretold(fen, "individuals", fen.pike, affiliation=fen.ferrymen)
    shared = "since they now share the record of Ferrymen"
    assert f"Mara with Pike: Liked 0 → Neutral 650, {shared}." in joined


def test_an_edit_asks_no_more_as_the_cast_grows(fen, count_queries):
    def cost():
        return count_queries(lambda: foretold(fen, "characters", fen.mara, culture=None))

    small = cost()
    for n in range(6):
        fen.add("individuals", f"Eeler {n}", culture=fen.folk, location=fen.fen)
    assert cost() == small
    assert "with 7 of the cast" in str(foretold(fen, "characters", fen.mara, culture=None))


def test_each_list_that_standing_is_read_from_has_previews():
    read_from = [each for each in LISTINGS.values() if each.model in STANDING_ROWS]
    # An NPC is no member of the party, and has no Standing.
    assert {each.slug for each in read_from if not each.previews} <= {"npcs"}


def test_an_import_shows_the_defaults_that_it_moves(fen):
    form = {"text": "Name\tRivals\nPike\tFerrymen"}
    page = fen.gm.web.post(fen.url("import"), form).text
    assert "Mara with Ferrymen: Neutral 0 → Disliked 0, by Culture." in page
