from campaign.world.plans.readying import make_ready
from campaign.world.plans.services import add_plan
from worgav.encounters.mustering import add_units, open_encounter


def test_a_planned_encounter_begins_with_one_tap_and_then_counts_as_used(table):
    gm = table.gm
    encounter = open_encounter(gm.actor, name="Raid").result["id"]
    add_units(gm.actor, encounter=encounter, name="Raider", count=2)
    plan = add_plan(gm.actor).result["id"]
    ready = make_ready(gm.actor, plan=plan, things=[encounter]).result["ids"]
    begin = table.url("encounter-advance", encounter)
    assert begin in gm.web.get(table.url("plan-at-hand", plan)).text
    assert gm.api.get(f"plans/{plan}/progress/").json() == {"used": [], "unused": ready}

    gm.web.post(begin)
    assert gm.api.get(f"plans/{plan}/progress/").json() == {"used": ready, "unused": []}
    assert begin not in gm.web.get(table.url("plan-at-hand", plan)).text
