from functools import partial

import pytest

from tests.table import refused
from tests.worgav.realm import champion, comrade, known


def jack(realm, **body):
    return realm.player.api.post(f"champions/{realm.mara}/tablet/", **body)


def snipe(realm, **more):
    terms = {"character": realm.mara, "skill": "Sniper Shot", "factor": 2, "tape": "5"}
    return realm.player.api.post("rolls/", **terms, **more)


def test_the_sheet_and_the_roll_use_the_load_on_the_tablet(realm):
    assert jack(realm, spawn=8, foci=[1, 2, 30]).json() == {"foci": [8, 1, 2, 30], "modifier": -5}
    assert known(realm.player, "sheet")["tiers"][0]["skills"][0]["bm"] == 16
    assert snipe(realm).json()["bm"] == 16
    realm.player.api.post(f"champions/{realm.mara}/tablet/out/")
    assert snipe(realm).json()["bm"] == 21


def test_nothing_else_can_set_the_load_of_a_champion_who_is_jacked_in(realm):
    terms = {"characters": [realm.mara], "skill": "Sniper Shot", "factor": 2, "nodes": 7}
    (call,) = realm.gm.api.post("rolls/calls/", **terms).json()["ids"]
    jack(realm, spawn=7)
    assert refused(snipe(realm, nodes=3), 409) == "nodes"
    assert refused(realm.gm.api.patch(f"champions/{realm.mara}/", nodes=3), 409) == "nodes"
    assert realm.player.api.post(f"rolls/{call}/answer/", tape="5").json()["bm"] == 31


def test_an_eighth_focus_is_refused_with_the_rule(realm):
    eight = jack(realm, spawn=13, foci=[1, 2, 3, 4, 5, 6, 7])
    assert refused(eight) == "foci"
    assert "7 nodes at most" in eight.json()["detail"]
    assert refused(jack(realm, spawn=6)) == "spawn"
    assert refused(jack(realm, spawn=7, foci=[43])) == "foci"
    assert known(realm.player, "tablet")["foci"] == []


def test_a_spawn_point_takes_one_champion_of_each_domain(realm):
    sam = comrade(realm)
    jack(realm, spawn=7)
    assert refused(sam.api.post(f"champions/{realm.ilse}/tablet/", spawn=7), 409) == "spawn"
    assert realm.other_player.api.post(f"champions/{realm.dov}/tablet/", spawn=7).status_code == 201
    assert [each["spawn"] for each in known(sam)[0]["champions"]] == [7, None]


def test_a_champion_with_no_domain_has_nowhere_to_jack_in(realm):
    path = f"champions/{champion(realm, 'Loner')}/tablet/"
    assert realm.gm.api.post(path, spawn=7).status_code == 409


def test_the_gm_records_resonance_and_dissonance(realm):
    path = f"champions/{realm.mara}/resonance/"
    record = partial(realm.gm.api.post, path)
    for node, change in ((5, 2), (5, 1), (30, -1), (9, 1), (9, -1)):
        record(node=node, change=change)
    levels = [{"node": 5, "level": 3}, {"node": 30, "level": -1}]
    assert known(realm.player, "tablet")["resonance"] == levels
    assert refused(record(node=0, change=1)) == "node"
    assert refused(record(node=5, change=97)) == "change"
    assert realm.player.api.post(path, node=5, change=1).status_code == 404


@pytest.mark.parametrize("change", [{"champions": []}, {"archived": True}])
def test_leaving_the_domain_lets_go_of_the_nodes_and_their_penalty(realm, change):
    realm.player.api.post(f"champions/{realm.mara}/tablet/", spawn=7, foci=[1, 2, 3, 4, 5])
    sheet = f"champions/{realm.mara}/"
    assert realm.gm.api.get(sheet).json()["nodes"] == 6
    realm.edit("domains", realm.fort, **change)
    assert realm.gm.api.get(sheet).json()["nodes"] == 3
    realm.edit("domains", realm.fort, champions=[realm.mara], archived=False)
    assert realm.player.api.post(f"{sheet}tablet/out/").status_code == 409
