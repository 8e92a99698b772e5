import pytest

from campaign.core.campaigns.models import Campaign
from rules.standing.tiers import Tier
from standing.records.grid import ROWS, on_the_table


def scene(table):
    return table.gm.api.get("scene/").json()


@pytest.fixture
def landing(table):
    table.landing = table.add("locations", "Landing")
    table.quill = table.add("individuals", "Quill", affiliation=table.barges)
    table.edit("affiliations", table.barges, detection_range="A lantern's reach")
    for target, tier in (
        (table.ferrymen, "liked"),
        (table.pike, "adored"),
        (table.barges, "disliked"),
    ):
        table.change(table.mara, target, tier=Tier(tier))
    cast = [table.oda, table.pike, table.quill]
    return table.gm.api.post("scene/", location=table.landing, cast=cast).json()


def test_members_attack_and_defend_as_their_affiliation_does_and_the_lone_never_defend(
    table, landing
):
    mara, dov = scene(table)["characters"]
    attacker = {"id": table.quill, "tier": "disliked", "detection_range": "A lantern's reach"}
    assert (mara["attackers"], mara["defenders"]) == (
        [attacker],
        [{"id": table.oda, "tier": "liked"}],
    )
    assert (dov["attackers"], dov["defenders"]) == ([], [])
    table.edit("individuals", table.quill, detection_range="Earshot")
    assert scene(table)["characters"][0]["attackers"][0]["detection_range"] == "Earshot"


def test_a_state_applies_through_the_members_who_are_there(table, landing):
    table.edit("affiliations", table.ferrymen, praise_effect="Free passage.")
    state = {"holder": table.ferrymen, "kind": "praise", "effect": "Free passage."}
    assert scene(table)["states"] == [{**state, "characters": [table.mara], "members": [table.oda]}]


def test_the_dead_neither_attack_nor_defend_nor_praise(table, landing):
    for member in (table.oda, table.quill):
        table.edit("individuals", member, dead=True)
    now = scene(table)
    assert (now["characters"][0]["attackers"], now["characters"][0]["defenders"]) == ([], [])
    assert (len(now["cast"]), now["states"]) == (3, [])


def test_the_table_sums_the_scene_up_and_its_grid_holds_those_in_it(table, landing):
    assert (
        "attacked on sight by Quill</span>, and defended by Oda."
        in table.gm.web.get(table.url("table")).text
    )
    last = [table.add("individuals", f"Clerk {n}") for n in range(2 * ROWS)][-1]
    assert last not in [row.key for row in on_the_table(table.campaign)]
    table.gm.api.post("scene/presence/", cast=[last])
    assert on_the_table(table.campaign)[0].key == last


def test_a_basic_attack_names_those_here_who_defend_its_target(table, landing):
    def headlines(target):
        blow = {"weapon": knife, "prots": 50, "hit_bonus": 0, "damage_dice": "d4"}
        path = "basic-attacks/preview/"
        answer = table.gm.api.post(path, attacker=table.quill, target=target, **blow).json()
        return [outcome["headline"] for outcome in answer["outcomes"]][1:-1]

    knife = table.add("weapons", "Knife")
    assert headlines(table.mara) == ["In this scene, Oda will defend Mara."]
    assert headlines(table.dov) == []


def test_without_the_codex_nobody_attacks_or_defends(table, landing):
    Campaign.objects.filter(id=table.campaign.id).update(games=[])
    now = scene(table)
    assert (now["characters"][0]["attackers"], now["characters"][0]["defenders"]) == ([], [])
    assert (len(now["cast"]), now["states"]) == (3, [])
