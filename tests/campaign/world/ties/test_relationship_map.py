import re
from itertools import combinations, permutations

import pytest

from campaign.core.campaigns.models import Campaign
from campaign.world.ties import layout
from campaign.world.ties.graphs import MOST_BOXES, MOST_LINES
from campaign.world.ties.layout import BOX_HEIGHT, BOX_WIDTH, Link
from rules.standing.tiers import Tier
from tests.table import Table

KINDS = ["friend", "rival", "member", "labelled"]


@pytest.mark.parametrize("arrange", [layout.ring, layout.column])
@pytest.mark.parametrize("centred", [False, True])
def test_boxes_never_overlap_and_nothing_leaves_the_page(arrange, centred):
    for count in range(2, MOST_BOXES + 2):
        pairs = permutations(range(count), 2)
        links = [
            Link(a, b, KINDS[(a + b) % 4], "sworn brother of" * (a % 3))
            for a, b in pairs
            if not (centred and a and b)
        ]
        drawing = arrange(count, links, centred=centred)
        for a, b in combinations(drawing.boxes, 2):
            assert abs(a.x - b.x) >= BOX_WIDTH or abs(a.y - b.y) >= BOX_HEIGHT
        for a, b in combinations(drawing.labels, 2):
            assert abs(a.x - b.x) >= (a.width + b.width) / 2 or abs(a.y - b.y) >= 16
        for box in drawing.boxes:
            assert 0 <= box.x <= drawing.width - BOX_WIDTH
            assert 0 <= box.y <= drawing.height - BOX_HEIGHT
            for line in box.lines:
                x, y, _ = map(float, re.findall(r"-?[\d.]+", line.arrow))
                assert 0 < x < drawing.width
                assert 0 < y < drawing.height


def test_an_arrow_points_from_the_owner_to_the_one_listed():
    links = [Link(0, 1, "friend"), Link(1, 0, "friend")]
    left, right = (box.lines[0] for box in layout.ring(2, links, centred=False).boxes)
    turned = [abs(int(re.search(r"rotate\((.*)\)", line.arrow)[1])) for line in (left, right)]
    assert turned[0] < 10 < 170 < turned[1]
    assert left.path == right.path


def nodes(response):
    return {node.subject.name: node for node in response.context["graph"].nodes}


def test_the_map_has_the_chosen_characters_tiers_and_a_member_has_their_affiliations(table):
    table.edit("individuals", table.pike, friends=[table.oda], rivals=[table.barges])
    table.change(table.dov, table.ferrymen, tier=Tier.ADORED)
    page = table.gm.web.get(table.url("map"), {"character": table.dov})
    assert {name: node.look for name, node in nodes(page).items()} == {
        "Pike": "neutral",
        "Oda": "adored",
        "Ferrymen": "adored",
        "Night Barges": "neutral",
    }
    assert list(map(str, page.context["graph"].phrases)) == [
        "Oda member of Ferrymen",
        "Pike Rival of Night Barges",
        "Pike Friend of Oda",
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
    table.edit("individuals", table.oda, affiliation=None)
    assert "There are no ties yet" in table.gm.web.get(table.url("map")).text


def test_any_pages_are_drawn_in_a_campaign_with_no_game(db):
    table = Table()
    Campaign.objects.filter(id=table.campaign.id).update(games=[])
    well, key = table.add("locations", "The well"), table.add("pages", "The key")
    table.add("ties", subject=key, label="lies in", other=well)
    page = table.gm.web.get(table.url("map"))
    assert set(nodes(page)) == {"The well", "The key"}
    assert ">lies in</text>" in page.text
    assert "Show tiers for" not in page.text


def test_a_crowd_of_ties_costs_no_more_queries_and_fills_no_more_boxes(table, count_queries):
    urls = [table.url("map"), table.url("map-around", table.pike)]
    urls.append(table.url("individuals-show", table.pike))
    counts = []
    for crowd in (range(2), range(2, 30)):
        for number in crowd:
            table.add(
                "ties", subject=table.add("pages", f"IOU {number}"), label="names", other=table.pike
            )
        overview, around, page = map(table.gm.web.get, urls)
        counts.append([count_queries(lambda url=url: table.gm.web.get(url)) for url in urls])
    assert counts[0] == counts[1]
    assert len(nodes(overview)) <= MOST_BOXES == len(nodes(around)) - 1
    assert len(overview.context["graph"].phrases) <= MOST_LINES
    assert "See them all" in page.text
