import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.core.lists.listing import LISTINGS
from campaign.people.campaigns.services import edit_campaign
from campaign.web.plugs import Opens
from campaign.world.finding.destinations import destinations
from tests.promises.routes import CAMPAIGN_ROUTES

# Pages that make sense only from the page that leads to them.
REACHED_OTHERWISE = {
    "link-create",
    # These lists are read on their owners' pages.
    *(slug for slug, listing in LISTINGS.items() if listing.parent),
}


def found(table, text):
    """Each line's name, less the last line, which is always the search page."""
    page = table.gm.web.get(table.url("find"), {"q": text}).text
    return [unescape(re.sub("<.*?>", "", name)) for name in re.findall("<b>(.*?)</b>", page)]


def test_names_come_before_screens_and_screens_before_texts(table):
    table.add("individuals", "Calla")
    table.edit("individuals", table.oda, gm_notes="She keeps a calendar.")
    names = found(table, "cal")
    assert names.index("Calla") == 0 < names.index("Calendar") < names.index("Oda")


def test_a_screens_whole_name_beats_a_longer_name(table):
    table.add("pages", "Calendar of Saints")
    assert found(table, "calendar")[:2] == ["Calendar", "Calendar of Saints"]


def test_a_known_name_counts_as_a_name(table):
    table.add("individuals", "Aldric", known_as="Memory Man")
    assert found(table, "mem")[:2] == ["Aldric", "Members"]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("award xp", "Award XP in play"),
        ("end act", "End act"),
        ("add individual", "New Individual"),
        ("add a person", "New Individual"),
        ("new cult", "New Culture"),
        ("spreadsheets", "Import"),
        ("history", "Journal"),
        ("standing caps", "House rules: Standing caps"),
        ("2d6+3", "Roll 2d6+3 in secret"),
    ],
)
def test_it_finds_screens_actions_and_rolls(table, typed, first):
    assert found(table, typed)[0] == first


@pytest.mark.parametrize("typed", ["", "  ", "?!", "zzzz", "x" * 500, "a\0b"])
def test_a_text_that_matches_nothing_lists_nothing(table, typed):
    assert found(table, typed) == []


def test_markup_stays_text(table):
    table.add("pages", "<i>Ledger</i>")
    assert "<i>" not in table.gm.web.get(table.url("find"), {"q": "<i>Ledger"}).text


def test_it_offers_nothing_of_a_game_that_is_off(table):
    edit_campaign(table.gm.actor, games=[])
    table.campaign.refresh_from_db()
    assert found(table, "award xp") == []
    pages = (each for each in destinations(table.campaign) if each.opens is not Opens.TAP)
    assert [p.route for p in pages if table.gm.web.get(table.url(p.route)).status_code != 200] == []


def test_a_player_gets_nothing_of_it(table):
    assert table.player.web.get(table.url("find"), {"q": "oda"}).status_code == 404
    assert "finder" not in table.app(table.player)


def test_more_subjects_take_no_more_queries(table):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert found(table, "eel")
        return len(made)

    table.add("individuals", "Eel 0")
    few = queries()
    for number in range(1, 7):
        table.add("individuals", f"Eel {number}")
    assert queries() <= few


def test_every_page_that_needs_no_key_can_be_found(table):
    """If this fails on a new page, add a `Shortcut` or a `Link` for it."""
    listed = {each.route for each in destinations(table.campaign)} | REACHED_OTHERWISE
    keyless = (r.name for r in CAMPAIGN_ROUTES if re.fullmatch("/gm/<[^<]*", r.pattern))
    answers = {name: table.gm.web.get(table.url(name)) for name in keyless if name not in listed}
    pages = (name for name, got in answers.items() if not got.streaming and b"<main" in got.content)
    assert list(pages) == []


def test_what_opens_a_page_gets_one_and_what_acts_at_once_does_not(table):
    expected = {d.route: 405 if d.opens is Opens.TAP else 200 for d in destinations(table.campaign)}
    assert {route: table.gm.web.get(table.url(route)).status_code for route in expected} == expected
