from campaign.people.campaigns.services import edit_campaign
from campaign.world.scene.services import set_scene
from tests.campaign.world.turn_order.brawl import Brawl
from tests.table import refused


def test_turns_go_by_initiative_through_the_rounds_and_back_with_no_game_on(table):
    edit_campaign(table.gm.actor, games=[])
    fight = Brawl(table, "2 goblins")
    fight.order("goblin 2", "Dov")
    there = [(1, "goblin 2"), (1, "Dov"), (1, "Mara"), (1, "goblin 1"), (2, "goblin 2")]
    assert fight.turns(5) == there
    assert fight.turns(5, "back") == [*there[-2::-1], (0, "None")]
    refused(table.gm.api.post(f"fights/{fight.key}/back/"), 409)


def test_two_gms_who_tap_next_together_advance_once(table):
    fight = Brawl(table)
    version = table.gm.api.get(f"fights/{fight.key}/").json()["version"]
    fight.do("next", version=version)
    refused(table.gm.api.post(f"fights/{fight.key}/next/", version=version), 409)
    assert fight.turns(1) == [(1, "Dov")]


def test_a_tie_keeps_its_order_until_the_gm_changes_it(table):
    fight = Brawl(table, "rat")
    for name in ("Dov", "Mara"):
        fight.to(name, "edit", initiative=5)
    assert fight.names() == ["Mara", "Dov", "rat"]
    fight.to("Dov", "earlier")
    assert fight.names() == ["Dov", "Mara", "rat"]
    refused(table.gm.api.post(f"combatants/{fight['rat'].key}/earlier/"), 409)


def test_a_roll_fills_only_the_empty_initiatives_and_adds_the_bonus(table):
    fight = Brawl(table, "rat +100")
    fight.do("initiative", initiatives=[{"combatant": fight["Mara"].key, "initiative": 50}])
    fight.do("initiative", roll=True, sides=6)
    assert [each.initiative // 10 for each in fight.lineup.order] == [10, 5, 0]


def test_those_who_are_down_are_skipped_except_for_the_party(table):
    fight = Brawl(table, "rat 3 hp")
    fight.to("Dov", "edit", hit_points=8)
    for name in ("rat", "Dov"):
        fight.to(name, "damage", damage=50)
    assert fight.turns(3) == [(1, "Mara"), (1, "Dov"), (2, "Mara")]
    assert fight.to("rat", "damage", damage=-2)["summary"] == "rat heals 2: 2 of 3, hurt"


def test_a_condition_lasts_so_many_of_its_bearers_turns_and_going_back_restores_it(table):
    fight = Brawl(table, "rat")
    fight.turns(1)
    fight.to("Dov", "conditions", name="Stunned", rounds=1)
    fight.to("Mara", "conditions", name="Blessed", rounds=1)
    fight.to("rat", "conditions", name="Prone")
    assert [fight.do("next")["summary"] for _ in range(4)] == [
        "Round 1: it is Dov’s turn",
        "Round 1: it is rat’s turn. Stunned ends for Dov",
        "Round 2: it is Mara’s turn",
        "Round 2: it is Dov’s turn. Blessed ends for Mara",
    ]
    fight.turns(1, "back")
    assert [each["conditions"] for each in fight.seen()["order"]] == [["Blessed"], [], ["Prone"]]
    fight.to("rat", "conditions/remove", name="prone")
    assert fight["rat"].conditions == []


def test_joining_keeps_the_turn_and_leaving_passes_it_on(table):
    fight = Brawl(table, "rat")
    fight.turns(3)
    fight.do("combatants", lines="rat")
    fight.order("rat 2")
    fight.to("rat 1", "remove")
    assert fight.names() == ["rat", "Mara", "Dov"]
    assert (fight.seen()["round"], fight.seen()["order"][0]["up"]) == (2, True)


def test_the_scenes_individuals_join_once_and_bring_their_hit_points_from_last_time(table):
    set_scene(table.gm.actor, cast=[table.oda, table.ferrymen])
    first = Brawl(table, scene=True, subjects=[table.oda])
    first.to("Oda", "edit", hit_points=11, damage=4)
    refused(table.gm.api.post("fights/start/"), 409)
    refused(table.gm.api.patch(f"fights/{first.key}/", archived=True))
    first.do("end")
    assert first.seen() is None
    second = Brawl(table, scene=True)
    assert second.names() == ["Mara", "Dov", "Oda"]
    assert (second.lineup.fight.name, second["Oda"].health) == ("Fight 2", "11 of 11")


def test_what_cannot_join(table):
    path = f"fights/{Brawl(table).key}/combatants/"
    assert refused(table.gm.api.post(path, lines="rat × 59")) == "lines"
    assert refused(table.gm.api.post(path, subjects=[table.ferrymen])) == "subjects"


def test_merging_hands_a_place_in_the_fight_to_the_one_that_is_kept(table):
    fight = Brawl(table, subjects=[table.pike])
    kept = table.add("individuals", "Grandmother Pike")
    merged = table.gm.api.post("merges/", duplicate=table.pike, into=kept, confirm_seen=True)
    assert merged.status_code == 201
    assert fight["Grandmother Pike"].subject.key == kept
    assert fight.seen()["order"][2]["subject"] == kept
