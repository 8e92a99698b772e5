import re
from itertools import combinations, permutations

import pytest

from rules.standing.tiers import Tier
from standing.overviews import layout
from standing.overviews.layout import BOX_HEIGHT, BOX_WIDTH, Link
from standing.overviews.queries import MOST_BOXES


@pytest.mark.parametrize("arrange", [layout.ring, layout.column])
@pytest.mark.parametrize("centred", [False, True])
def test_boxes_never_overlap_and_nothing_leaves_the_page(arrange, centred):
    for count in range(2, MOST_BOXES + 2):
        pairs = permutations(range(count), 2)
        links = [Link(a, b, friend=(a + b) % 2 == 0) for a, b in pairs if not (centred and a and b)]
        drawing = arrange(count, links, centred=centred)
        for a, b in combinations(drawing.boxes, 2):
            assert abs(a.x - b.x) >= BOX_WIDTH or abs(a.y - b.y) >= BOX_HEIGHT
        for box in drawing.boxes:
            assert 0 <= box.x <= drawing.width - BOX_WIDTH
            assert 0 <= box.y <= drawing.height - BOX_HEIGHT
            for line in box.lines:
                x, y, _ = map(float, re.findall(r"-?[\d.]+", line.arrow))
                assert 0 < x < drawing.width
                assert 0 < y < drawing.height


def test_an_arrow_points_from_the_owner_to_the_one_listed():
    links = [Link(0, 1, friend=True), Link(1, 0, friend=True)]
    left, right = (box.lines[0] for box in layout.ring(2, links, centred=False).boxes)
    turned = [abs(int(re.search(r"rotate\((.*)\)", line.arrow)[1])) for line in (left, right)]
    assert turned[0] < 10 < 170 < turned[1]
    assert left.path == right.path


def nodes(response):
    return {node.member.name: node for node, _ in response.context["drawings"][0][2]}


def test_the_map_has_the_chosen_characters_tiers_and_a_member_has_their_affiliations(table):
    table.edit("individuals", table.pike, friends=[table.oda], rivals=[table.barges])
    table.change(table.dov, table.ferrymen, tier=Tier.ADORED)
    drawn = nodes(table.gm.web.get(table.url("map"), {"character": table.dov}))
    assert {name: node.tier for name, node in drawn.items()} == {
        "Pike": "neutral",
        "Oda": "adored",
        "Night Barges": "neutral",
    }
    assert [str(each) for each in drawn["Pike"].friends + drawn["Pike"].rivals] == [
        "Oda",
        "Night Barges",
    ]


def test_a_centre_shows_its_ties_both_ways_a_page_at_a_time(table):
    crowd = [table.add("individuals", f"Clerk {n:02}") for n in range(MOST_BOXES)]
    table.edit("individuals", table.pike, friends=crowd[-1:], rivals=crowd[:-1])
    table.edit("affiliations", table.barges, rivals=[table.pike])
    url = table.gm.web.get(table.url("map"), {"find": "pik"})["Location"]
    assert list(nodes(table.gm.web.get(url)))[:3] == ["Pike", f"Clerk {MOST_BOXES - 1}", "Clerk 00"]
    assert list(nodes(table.gm.web.get(f"{url}&page=2"))) == ["Pike", "Night Barges"]
    assert len(nodes(table.gm.web.get(table.url("map")))) == MOST_BOXES


def test_a_name_stays_text(table):
    table.add("individuals", '</svg><script>"', rivals=[table.pike])
    page = table.gm.web.get(table.url("map")).text
    assert "&lt;/svg&gt;&lt;script&gt;&quot;" in page
    assert '<script>"' not in page


def test_with_no_ties_the_map_says_how_to_begin(table):
    assert "Nobody has a Friend or a Rival yet" in table.gm.web.get(table.url("map")).text
