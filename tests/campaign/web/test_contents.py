import re

import pytest

from campaign.web.plugs import LINKS
from tests.promises.routes import CAMPAIGN_ROUTES


@pytest.mark.parametrize(
    ("route", "lines"),
    [
        ("table", ["The Table"]),
        ("individuals-add", ["Individuals"]),
        ("quests-add", ["Quest board"]),
        ("weapon-ranks", ["Armoury"]),
        ("jobs", []),
    ],
)
def test_the_contents_mark_the_line_that_a_page_comes_under(table, route, lines):
    page = table.gm.web.get(table.url(route)).text
    contents = re.search(r'<nav id="contents".*?</nav>', page, re.DOTALL)[0]
    assert re.findall(r'aria-current="page">([^<]+)', contents) == lines


def test_a_line_covers_only_paths_that_exist():
    pages = (route for route in CAMPAIGN_ROUTES if not (route.is_api or route.for_players))
    words = {route.pattern.split("/")[3] for route in pages}
    assert {word for link in LINKS for word in link.covers} <= words
