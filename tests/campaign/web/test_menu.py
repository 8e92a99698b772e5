import re
from pathlib import Path

import pytest

from campaign.core.campaigns.models import Game
from campaign.core.lists.listing import LISTINGS
from campaign.people.campaigns.services import edit_campaign
from campaign.web.plugs import LINKS, Chapter
from tests.promises.routes import CAMPAIGN_ROUTES

ROOT = Path(__file__).parents[3]
# Where the lines of the first release's menu led. People have these as bookmarks.
OLD_ADDRESSES = """
    affiliations basic-attacks calendar champions characters codex-professions cultures deeds
    domains encounters export gm-sheet health hibernation house-rules individuals journal locations
    lost-tables map maps members modules pages pictures poisons purses quest-board renown-points
    reputation scene search settings spreadsheets story weapons who-knows xp
"""


def strips(table, route):
    """The menu's lines, then each strip of tabs, as {label: (address, whether it is marked)}."""
    page = table.gm.web.get(table.url(route)).text
    navs = "".join(re.findall(r'<nav [^>]*aria-label="(?:Menu|Tabs)".*?</nav>', page, re.DOTALL))
    link = re.compile(r'<a href="([^"]+)"( aria-current)?[^>]*>(?:<svg.*?</svg>)?([^<]+)')
    return [
        {label: (url, bool(marked)) for url, marked, label in link.findall(strip)}
        for strip in navs.split("<ul>")[1:]
    ]


@pytest.fixture
def every_game(table):
    edit_campaign(table.gm.actor, games=list(Game))
    return table


def test_with_every_game_on_the_menu_has_eight_lines_each_with_an_icon(every_game):
    assert list(strips(every_game, "table")[0]) == list(Chapter)
    assert len(Chapter) == 8
    icons = Path(ROOT, "static/icons.svg").read_text()
    assert [line for line in Chapter if f'id="menu-{line.lower()}"' not in icons] == []


def test_a_line_leads_to_its_first_tab(every_game):
    lines, tabs = strips(every_game, "maps")
    assert list(tabs)[:4] == ["Individuals", "Affiliations", "Locations", "Cultures"]
    assert lines["World"] == (every_game.url("individuals"), True)


@pytest.mark.parametrize(
    ("route", "marked"),
    [
        ("table", ["Table", "The Table"]),
        ("individuals-add", ["World", "Individuals"]),
        ("xp-chart-add", ["Party", "XP"]),
        ("weapon-ranks", ["Settings", "Catalogues", "Armoury"]),
        ("search", []),
    ],
)
def test_a_page_marks_the_line_and_the_tab_that_it_comes_under(every_game, route, marked):
    found = [label for strip in strips(every_game, route) for label in strip if strip[label][1]]
    assert found == marked


def test_a_game_that_is_off_has_no_line_and_no_tab(table):
    edit_campaign(table.gm.actor, games=[])
    lines, tabs = strips(table, "members")
    assert "Domains" not in lines
    assert "Members" in tabs
    assert not {"House rules", "Catalogues", "Armoury"} & set(tabs)
    assert table.gm.web.get(table.url("house-rules")).url == table.url("settings")


def test_a_line_with_one_tab_shows_no_strip(table):
    edit_campaign(table.gm.actor, games=[])
    [lines] = strips(table, "characters")
    assert lines["Party"] == (table.url("characters"), True)


def test_the_addresses_of_the_old_menu_still_arrive(every_game):
    root = every_game.url("table")
    answers = {word: every_game.gm.web.get(f"{root}{word}/") for word in OLD_ADDRESSES.split()}
    assert [word for word, answer in answers.items() if answer.status_code != 200] == []


def test_each_way_through_the_menu_that_the_manual_gives_exists():
    manual = [Path(ROOT, "README.md"), *Path(ROOT, "docs").glob("*.md")]
    text = " ".join(" ".join(page.read_text().split()) for page in manual)
    ways = set(re.findall(rf"\*\*((?:{'|'.join(Chapter)}) → [^*]+)\*\*", text))
    real = [" → ".join(filter(None, [k.chapter, k.group, k.label])) for k in LINKS]
    assert len(ways) > 10
    assert [way for way in ways if not way.startswith(tuple(real))] == []


def test_a_link_covers_only_paths_that_exist():
    pages = (route for route in CAMPAIGN_ROUTES if not (route.is_api or route.for_players))
    words = {route.pattern.split("/")[3] for route in pages}
    assert {word for link in LINKS for word in link.covers} <= words


def test_every_lists_pages_come_under_a_line(every_game):
    marked = {
        slug: [on for _, on in strips(every_game, f"{slug}-add")[0].values()] for slug in LISTINGS
    }
    assert [slug for slug in marked if not any(marked[slug])] == []
