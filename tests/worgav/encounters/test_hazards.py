import pytest

from tests.prebuilt import built_once
from tests.table import refused
from tests.worgav.encounters.skirmish import Skirmish
from tests.worgav.lives import done
from worgav.tables.services import fill_table


@pytest.fixture
@built_once
def alone(squad):
    return Skirmish(squad, [squad.mara], own_dice=True)


def phase_one(fight):
    fight.until(0)
    while fight.state["phase"] < 2:
        fight.step(" ".join("5" for _ in fight.state["rolls"]))


@pytest.mark.parametrize(
    ("layer", "harm", "owes"),
    [
        ("disorienting", {"fear": 20, "confusion": 20}, ["disorientation"]),
        ("semi_lethal", {"real": 4, "shock": 36}, ["mortality", "disorientation"]),
        ("lethal", {"real": 40, "shock": 4, "fear": 4}, ["mortality"]),
    ],
)
def test_each_layer_does_its_own_harm(alone, layer, harm, owes):
    alone.hazard("Zone", layer=layer)
    phase_one(alone)
    assert (alone.harm_of("Mara"), alone.known()["owes"]) == (harm, owes)


def test_disorientation_cannot_kill(alone):
    alone.hazard("Terror", layer="disorienting", grams=500)
    phase_one(alone)
    assert alone["Mara"]["state"] == "down"
    alone.call("mortality", "Mara", "PP9")
    assert alone["Mara"]["state"] == "down"


def test_disorientation_cuts_range_until_a_recovery_which_may_cost_the_turn(alone):
    player = alone.table.player
    alone.add("Drone", build="drone", mass=5)
    alone.hazard("Flash", layer="disorienting", severity=5, cut=50, rounds=1)
    phase_one(alone)
    alone.step("P4 P4")
    assert (alone["Mara"]["cut"], alone["Drone"]["cut"]) == (50, 30)
    shots = [
        alone.does(name, "attack/preview", target=alone[at]["id"]).json()
        for name, at in (("Mara", "Drone"), ("Drone", "Mara"))
    ]
    assert "factor 3 becomes 6" in shots[0]["steps"][0]["text"]
    assert shots[1]["bm"] == 10
    alone.until(0)
    assert (alone.state["hazards"], alone.known()["owes"]) == ([], ["disorientation"])
    done(alone.does("Mara", "trial", player, trial="overcome", tape="N5"))
    mara = alone["Mara"]
    assert (mara["cut"], mara["momentum"], mara["acted"], alone.harm_of("Mara")) == (0, 2, True, {})


def test_a_guided_missile_flies_and_what_it_destroys_blows_up_in_turn(squad):
    fight = Skirmish(squad, [squad.mara])
    (cell,) = fight.add("Cell", build="machine", mass=1, position=20, tnt=100, side="neutral")
    fight.hazard("Rocket", tnt=1, position=200, speed=20, target=cell, hidden=True, signal="Boom.")
    phase_one(fight)
    assert fight.state["hazards"][0]["course"].startswith("At 80 m")
    assert "Rocket" not in str(fight.known())
    phase_one(fight)
    assert (fight["Cell"]["looks"], fight.harm_of("Mara")["real"]) == ("Destroyed", 8)
    assert {"Boom.", "Rocket strikes at 20 m, in second 3"} <= set(fight.known()["told"])


def test_a_fuse_waits_and_a_fire_spreads(alone):
    alone.hazard("Fire", grams=1, position=12, radius=5, spread=8, fuse=1)
    for real in (None, None, 1):
        phase_one(alone)
        assert alone.harm_of("Mara").get("real") == real


def test_a_unit_that_runs_through_a_zone_is_caught(alone):
    alone.edit("Mara", speed=9)
    alone.hazard("Mines", grams=2, position=25, radius=1, hidden=True)
    phase_one(alone)
    assert (alone["Mara"]["position"], alone.harm_of("Mara")["real"]) == (54, 2)
    assert alone.known()["hazards"][0]["name"] == "Mines"


def test_an_intensity_is_read_on_the_gms_anchors(alone):
    cells = {"1": {"name": "Radiation", "hs5": 2, "hs6": 4, "hs7": 7}}
    fill_table(alone.table.gm.actor, table="hazard-anchors", cells=cells)
    alone.hazard("radiation", intensity=5)
    assert alone.state["hazards"][0]["dose"] == "HS 6"
    assert refused(alone.post("hazards", name="Radiation", intensity=1)) == "intensity"


@pytest.mark.parametrize(
    ("field", "body"),
    [
        ("severity", {"severity": 8}),
        ("severity", {"tnt": 1, "grams": 3}),
        ("cut", {"cut": 95}),
        ("grams", {"grams": -1}),
        ("speed", {"missile": True}),
        ("radius", {"radius": -1}),
        ("rounds", {"rounds": 0}),
    ],
)
def test_a_hazard_that_breaks_a_rule_is_refused(alone, field, body):
    assert refused(alone.post("hazards", name="Odd", **body)) == field


def test_a_missile_strikes_once_and_leaves_no_zone(alone):
    alone.hazard("Dart", grams=1, position=30, speed=-10, missile=True)
    for _ in range(2):
        phase_one(alone)
    assert (alone.harm_of("Mara")["real"], alone.state["hazards"]) == (1, [])
