import pytest

from campaign.core.rebuilding import REBUILD
from campaign.world.maps import services
from campaign.world.maps.services import add_pin, edit_pin, remove_pin, use_as_map
from campaign.world.merging.services import merge_entries
from campaign.world.pictures.services import edit_picture
from tests.campaign.world.knowledge.wiki import digest, names, show, take_back
from tests.campaign.world.pictures import files
from tests.table import refused


@pytest.fixture
def atlas(table):
    table.delta, table.cave = table.add("locations", "Delta"), table.add("locations", "Cave")
    table.chart = files.add(table, table.delta, main=False, as_map=True)
    table.plan = files.add(table, table.cave, "red", main=False, as_map=True, caption="Tunnels")
    return table


def pin(table, **values):
    return add_pin(table.gm.actor, map=table.chart, **values).result["id"]


def seen(table, player=None):
    """The pins on their map of the delta, or None if they have no such map."""
    player = player or table.player
    answer = player.api.get(f"me/maps/{table.chart}/")
    assert player.web.get(table.url("known-map", table.chart)).status_code == answer.status_code
    if answer.status_code == 404:
        return None
    return {each["name"]: each["leads_to"] for each in answer.json()["pins"]}


def test_a_player_has_only_the_pins_that_they_know_under_known_names(atlas):
    atlas.edit("individuals", atlas.pike, known_as="The Stranger")
    show(atlas, atlas.chart, atlas.mara, atlas.dov)
    before = digest(atlas.player)
    key, hidden = pin(atlas, subject=atlas.pike, x=10, y=20), pin(atlas, subject=atlas.oda)
    edit_pin(atlas.gm.actor, key=hidden, x=1, label="Hideout")
    assert (digest(atlas.player), seen(atlas)) == (before, {})
    show(atlas, key)
    assert (seen(atlas), seen(atlas, atlas.other_player)) == ({"The Stranger": None}, {})
    assert [each["name"] for each in atlas.player.api.rows("me/maps/")] == ["Map of Delta"]
    page = atlas.player.web.get(atlas.url("wiki-page", atlas.pike)).text
    assert f"{atlas.url('known-map', atlas.chart)}#at-{key}" in page
    assert "Pike" not in page + atlas.player.web.get(atlas.url("known-map", atlas.chart)).text
    assert f"#at-{key}" in atlas.gm.web.get(atlas.url("individuals-show", atlas.pike)).text


def test_a_pin_tells_nothing_to_somebody_without_its_map(atlas):
    before = digest(atlas.player)
    entry = show(atlas, pin(atlas, subject=atlas.pike))
    assert "Map of Delta is still hidden from Mara" in [o["headline"] for o in entry.outcomes]
    assert (digest(atlas.player), names(atlas, atlas.mara), seen(atlas)) == (before, [], None)
    shown = show(atlas, atlas.chart)
    assert (seen(atlas), names(atlas, atlas.mara)) == ({"Pike": None}, ["Delta", "Pike"])
    after = digest(atlas.player)
    REBUILD(atlas.campaign)
    assert digest(atlas.player) == after
    take_back(atlas, shown)
    assert (digest(atlas.player), names(atlas, atlas.mara)) == (before, [])


def test_a_map_that_is_the_main_picture_comes_with_its_page(atlas):
    edit_picture(atlas.gm.actor, key=atlas.chart, main=True)
    show(atlas, pin(atlas, subject=atlas.pike))
    show(atlas, atlas.delta)
    assert seen(atlas) == {"Pike": None}


@pytest.mark.parametrize(
    "hide",
    [
        lambda t: use_as_map(t.gm.actor, picture=t.chart, as_map=False),
        lambda t: edit_picture(t.gm.actor, key=t.chart, archived=True),
        lambda t: t.edit("locations", t.delta, archived=True),
        lambda t: show(t, t.chart, known=False),
    ],
)
def test_pins_go_with_their_map_and_come_back_with_it(atlas, hide):
    show(atlas, atlas.chart)
    show(atlas, pin(atlas, subject=atlas.pike))
    before = digest(atlas.player)
    entry = hide(atlas)
    assert seen(atlas) is None
    assert "Pike" not in names(atlas, atlas.mara)
    take_back(atlas, entry)
    assert (digest(atlas.player), seen(atlas)) == (before, {"Pike": None})


def test_a_pin_never_tells_of_a_map_that_they_were_not_shown(atlas):
    show(atlas, atlas.chart)
    before = digest(atlas.player)
    show(atlas, pin(atlas, leads_to=atlas.plan))
    assert digest(atlas.player) == before
    show(atlas, labelled := pin(atlas, label="A crack"))
    before = digest(atlas.player)
    edit_pin(atlas.gm.actor, key=labelled, leads_to=atlas.plan)
    assert (digest(atlas.player), seen(atlas)) == (before, {"A crack": None})
    assert names(atlas, atlas.mara) == ["Delta"]
    show(atlas, atlas.plan)
    assert seen(atlas) == {"A crack": atlas.plan, "Tunnels": atlas.plan}


def test_the_api_adds_moves_and_removes_a_pin(atlas):
    api = atlas.gm.api
    picture = files.add(atlas, atlas.oda)
    assert api.post("maps/", picture=picture).status_code == 201
    made = api.post("pins/", map=picture, subject=atlas.pike, x=12.345, y=100).json()
    assert (made["x"], made["y"], made["subject"]) == (12.35, 100, atlas.pike)
    path = f"pins/{made['id']}/"
    moved = api.patch(path, x=3, label="Here", subject=None, version=made["version"]).json()
    assert (moved["x"], moved["y"], moved["subject"]) == (3, 100, atlas.oda)
    assert api.patch(path, x=4, version=made["version"]).status_code == 409
    assert [row["label"] for row in api.rows("pins/", map=picture)] == ["Here"]
    assert api.post(f"{path}remove/").status_code == 201
    assert api.get(path).status_code == 404


def test_bad_pins_and_maps_are_refused(atlas, monkeypatch):
    post = atlas.gm.api.post
    for bad in (-1, 100.5, "nan", "inf"):
        assert refused(post("pins/", map=atlas.chart, label="X", x=bad)) == "x"
    assert refused(post("pins/", map=atlas.chart)) == "subject"
    assert refused(post("pins/", map=atlas.chart, leads_to=atlas.chart)) == "leads_to"
    assert refused(post("pins/", map=files.add(atlas, atlas.oda), label="X"), 409) == "map"
    assert post("maps/", picture=files.add(atlas, atlas.oda, pasted=True)).status_code == 400
    monkeypatch.setattr(services, "MOST_PINS", 1)
    assert [post("pins/", map=atlas.chart, label=n).status_code for n in "ab"] == [201, 400]


def test_undoing_a_removal_gives_the_pin_back_to_those_who_knew_it(atlas):
    show(atlas, atlas.chart)
    show(atlas, key := pin(atlas, label="Wreck"))
    entry = remove_pin(atlas.gm.actor, key=key)
    assert seen(atlas) == {}
    take_back(atlas, entry)
    assert seen(atlas) == {"Wreck": None}


def test_pins_follow_a_merge_of_either_end(atlas):
    show(atlas, atlas.chart)
    for values in ({"subject": atlas.pike}, {"label": "Wreck"}):
        show(atlas, pin(atlas, **values))
    for duplicate, into in ((atlas.delta, atlas.cave), (atlas.pike, atlas.oda)):
        merge_entries(atlas.gm.actor, duplicate=duplicate, into=into, confirm_seen=True)
    assert seen(atlas) == {"Pike": None, "Wreck": None}
    assert [row["subject"] for row in atlas.gm.api.rows("pins/")] == [atlas.oda, atlas.cave]
