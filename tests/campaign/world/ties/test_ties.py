import re

import pytest

from campaign.core.rebuilding import REBUILD, REBUILD_FIRST
from campaign.world.merging.services import merge_entries
from tests.campaign.world.knowledge.wiki import digest, names, show, take_back
from tests.table import refused


def tie(table, start, label, end, **more):
    return table.add("ties", subject=start, label=label, other=end, **more)


def known(player, **query):
    rows = player.api.rows("me/ties/", **query)
    return sorted(f"{r['subject']['name']} {r['label']} {r['other']['name']}" for r in rows)


def membership(table, member):
    [row] = table.gm.api.rows("memberships/", member=member)
    return row["id"]


def bond(table, owner):
    [row] = table.gm.api.rows("friends-and-rivals/", owner=owner)
    return row["id"]


def words(response):
    assert response.status_code == 200
    return " ".join(re.sub("<[^>]*>", " ", response.text).split())


def merge(table, duplicate, into):
    return merge_entries(table.gm.actor, duplicate=duplicate, into=into, confirm_seen=True)


def test_a_tie_is_on_both_pages_and_hidden_until_revealed(table):
    table.edit("individuals", table.pike, known_as="The Stranger")
    before = digest(table.player)
    key = tie(table, table.pike, "mother of", table.oda)
    assert "mother of Oda" in words(table.gm.web.get(table.url("individuals-show", table.pike)))
    assert "Pike mother of Oda" in words(table.gm.web.get(table.url("individuals-show", table.oda)))
    assert (digest(table.player), known(table.player)) == (before, [])
    assert table.player.web.get(table.url("known-ties-around", table.pike)).status_code == 404

    entry = show(table, key)
    assert (
        known(table.player)
        == known(table.player, subject=table.oda)
        == ["The Stranger mother of Oda"]
    )
    assert known(table.other_player) == known(table.player, subject=table.barges) == []
    for url in (table.url("wiki-page", table.oda), table.url("known-ties")):
        page = table.player.web.get(url)
        assert "The Stranger mother of Oda" in words(page)
        assert "Pike" not in page.text
    take_back(table, entry)
    assert (digest(table.player), names(table, table.mara)) == (before, [])


def test_a_tie_to_itself_or_a_second_copy_is_refused(table):
    post = table.gm.api.post
    assert refused(post("ties/", subject=table.oda, label="owes", other=table.oda)) == "other"
    assert refused(post("ties/", subject=table.oda, label=" ", other=table.pike)) == "label"
    key = tie(table, table.oda, "wed to", table.pike, mutual=True)
    for start, end in ((table.oda, table.pike), (table.pike, table.oda)):
        assert refused(post("ties/", subject=start, label="wed  to", other=end)) == "label"
    table.edit("ties", key, archived=True)
    tie(table, table.oda, "wed to", table.pike)
    assert refused(table.gm.api.patch(f"ties/{key}/", archived=False)) == "label"


def test_removing_a_tie_or_archiving_an_end_takes_it_from_players(table):
    key = tie(table, table.pike, "owes", table.oda)
    show(table, key)
    for slug, row in (("ties", key), ("individuals", table.oda)):
        entry = table.edit(slug, row, archived=True)
        assert known(table.player) == []
        take_back(table, entry)
        assert known(table.player) == ["Pike owes Oda"]


def test_a_friend_who_becomes_a_rival_is_the_same_tie(table):
    table.edit("individuals", table.pike, friends=[table.oda])
    key = bond(table, table.pike)
    show(table, key)
    entry = table.edit("individuals", table.pike, friends=[], rivals=[table.oda])
    assert (bond(table, table.pike), known(table.player)) == (key, ["Pike Rival of Oda"])
    take_back(table, entry)
    assert known(table.player) == ["Pike Friend of Oda"]


def test_a_role_needs_an_affiliation_and_ends_with_it(table):
    patch = table.gm.api.patch
    assert refused(patch(f"individuals/{table.pike}/", role="captain")) == "role"
    assert patch(f"individuals/{table.oda}/", role="pilot").json()["role"] == "pilot"
    assert "Oda , pilot" in words(table.gm.web.get(table.url("affiliations-show", table.ferrymen)))
    assert patch(f"individuals/{table.oda}/", affiliation=None).json()["role"] == ""


def test_a_revealed_membership_follows_the_role_and_tells_nothing_of_the_next(table):
    show(table, table.oda)
    assert known(table.player) == []
    show(table, membership(table, table.oda))
    assert known(table.player) == ["Oda member of Ferrymen"]
    table.edit("individuals", table.oda, role="pilot")
    assert known(table.player) == ["Oda pilot of Ferrymen"]

    left = table.edit("individuals", table.oda, affiliation=table.barges, secret_membership=True)
    assert (known(table.player), names(table, table.mara)) == ([], ["Oda"])
    back = table.edit("individuals", table.oda, affiliation=table.ferrymen)
    assert known(table.player) == []
    take_back(table, back)
    take_back(table, left)
    assert known(table.player) == ["Oda pilot of Ferrymen"]

    before = digest(table.player)
    REBUILD_FIRST(table.campaign)
    REBUILD(table.campaign)
    assert digest(table.player) == before


def test_a_merge_leaves_no_tie_to_itself_and_keeps_what_was_known(table):
    twin = table.add("individuals", "Odah", affiliation=table.ferrymen, friends=[table.pike])
    table.edit("individuals", table.oda, friends=[table.pike])
    tie(table, table.oda, "owes", table.barges)
    theirs = [tie(table, twin, "owes", table.barges), tie(table, twin, "envies", table.oda)]
    for key in (*theirs, bond(table, twin), membership(table, twin)):
        show(table, key)
    before = known(table.player)
    entry = merge(table, twin, table.oda)
    after = ["Oda Friend of Pike", "Oda member of Ferrymen", "Oda owes Night Barges"]
    assert known(table.player) == after
    drawn = table.gm.web.get(table.url("map-around", table.oda)).context["graph"].phrases
    assert sorted(map(str, drawn)) == after
    take_back(table, entry)
    assert known(table.player) == before


def test_a_membership_stays_known_when_its_affiliation_is_merged(table):
    show(table, membership(table, table.oda))
    merge(table, table.ferrymen, table.barges)
    assert known(table.player) == ["Oda member of Ferrymen"]
    assert table.player.api.rows("me/ties/")[0]["other"]["id"] == table.barges


@pytest.mark.parametrize("route", ["known-ties", "known-ties-around"])
def test_a_players_map_depends_on_nothing_hidden(table, route):
    def drawn():
        page = table.player.web.get(table.url(route, *[table.pike] * route.endswith("around")))
        return re.search(r'<div id="live".*</main>', page.text, re.S)[0]

    table.edit("individuals", table.pike, known_as="A stranger")
    shown = [tie(table, table.pike, "owes", each) for each in (table.oda, table.barges)]
    for key in shown:
        show(table, key)
    before = drawn()
    table.edit("individuals", table.pike, name="Zed", rivals=[table.oda], dead=True)
    for other in (table.ferrymen, table.barges, table.mara):
        show(table, tie(table, table.oda, "watches", other), table.dov)
    assert drawn() == before
