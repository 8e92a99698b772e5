import json

import pytest

from campaign.core.campaigns.models import Campaign, Game
from campaign.games.codex.attacks.forms import AttackForm
from tests.prebuilt import built_once
from tests.table import refused


@pytest.fixture
@built_once
def armed(table):
    """Mara has a spear, and has learned its Tree. Pike has PROTS 60."""
    table.rank = table.add("weapon-ranks", "Sound", hit_bonus=10, damage_dice="2d6")
    table.spear = table.add("weapons", "Spear", rank=table.rank, weapon_type="Polearm")
    table.sling = table.add("weapons", "Sling", rank=table.rank, use="range", improvised=True)
    tree = table.add("ability-trees", "Polework", weapon_type="Polearm")
    table.sheet = table.add(
        "character-combat-sheets",
        character=table.mara,
        strength=4,
        agility=1,
        abilities=[table.add("learnable-abilities", "Fend Off", tree=tree)],
        readied=[table.spear],
        stowed=[table.sling],
    )
    table.foe = table.add("individual-combat-sheets", individual=table.pike, prots=60, can_take=12)
    return table


def attack(table, path="basic-attacks/", **body):
    return table.gm.api.post(path, **{"attacker": table.mara, "target": table.pike, **body})


def taken(table):
    return table.gm.api.get(f"individual-combat-sheets/{table.foe}/").json()["damage"]


def undo(table, answer):
    return table.gm.api.post(f"journal/{answer['entry']}/undo/")


def test_a_hit_lands_on_the_targets_sheet_and_can_be_undone(armed):
    answer = attack(armed, roll=50, faces=[3, 5]).json()
    assert answer["summary"] == "Mara attacks Pike with Spear: a hit, for 12 damage"
    assert (
        answer["outcomes"][-1]["steps"][-1]["text"]
        == "They have taken all the damage that they can."
    )
    assert taken(armed) == 12
    assert undo(armed, answer).status_code == 201
    assert taken(armed) == 0


def test_a_miss_leaves_typed_damage_dice_unused(armed):
    answer = attack(armed, roll=49, faces=[6, 6]).json()
    assert (answer["outcome"], answer["damage"], taken(armed)) == ("miss", 0, 0)


def test_a_preview_gives_the_odds_and_does_not_roll(armed):
    answer = attack(armed, "basic-attacks/preview/").json()
    assert (answer["odds"], answer["roll"], answer["outcome"]) == (51, None, None)
    answer = attack(armed, "basic-attacks/preview/", roll=80).json()
    assert (answer["outcome"], answer["damage"], taken(armed)) == ("hit", None, 0)


def test_it_rolls_its_own_dice(armed):
    answer = attack(armed, prots=0).json()
    assert 1 <= answer["roll"] <= 100
    assert 6 <= answer["damage"] == taken(armed) <= 16


def test_another_weapon_is_readied_first_and_is_unproficient(armed):
    assert refused(attack(armed, weapon=armed.sling), 409) == "ready"
    answer = attack(armed, weapon=armed.sling, ready=True, roll=55, faces=[1, 1]).json()
    assert (answer["proficient"], answer["odds"], answer["damage"]) == (False, 46, 3)
    assert refused(attack(armed)) == "weapon"
    (mara,) = armed.player.knows()["characters"]
    assert mara["combat_sheet"]["weapons"] == [
        {"name": "Spear", "readied": True, "proficient": True},
        {"name": "Sling", "readied": True, "proficient": False},
    ]


def test_a_brawler_needs_no_ability_for_an_improvised_tool(armed):
    brawler = armed.add("classes", "Brawler")
    armed.edit("character-combat-sheets", armed.sheet, character_class=brawler)
    assert attack(armed, weapon=armed.sling, ready=True).json()["proficient"]


def test_the_house_rule_can_make_a_high_roll_critical(armed):
    armed.gm.api.patch("house-rules/criticals/", lowest_roll=96)
    answer = attack(armed, roll=96, faces=[3, 5]).json()
    assert (answer["outcome"], answer["damage"]) == ("critical", 24)


def test_blank_charts_and_prots_are_asked_for_and_then_kept(armed):
    armed.edit("weapon-ranks", armed.rank, hit_bonus=None, damage_dice="")
    typed = {"target": armed.oda, "roll": 50}
    for field, value in {"hit_bonus": 0, "damage_dice": "D8", "prots": 50}.items():
        assert refused(attack(armed, **typed)) == field
        typed[field] = value
    assert attack(armed, **typed).status_code == 201
    once = attack(armed, target=armed.oda, hit_bonus=20, prots=90, damage_dice="9d9", roll=1)
    assert once.json()["odds"] == 31
    again = attack(armed, target=armed.oda, roll=50, faces=[8]).json()
    assert (again["odds"], again["damage"]) == (51, 12)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("roll", 101),
        ("faces", [1]),
        ("faces", [1, 1, 1]),
        ("faces", [1, 7]),
        ("prots", -1),
        ("hit_modifier", 10**6),
        ("damage_dice", "lots"),
    ],
)
def test_bad_figures_are_refused_by_name(armed, field, value):
    assert refused(attack(armed, **{"roll": 1, field: value})) == field


def test_only_two_people_can_fight_and_the_dead_do_not_attack(armed):
    assert refused(attack(armed, target=armed.mara)) == "target"
    assert refused(attack(armed, target=armed.ferrymen)) == "target"
    armed.edit("individuals", armed.pike, dead=True)
    assert refused(attack(armed, attacker=armed.pike, target=armed.mara)) == "attacker"


def test_a_player_learns_the_result_but_nothing_of_the_foe(armed):
    knife = armed.add("weapons", "Knife", rank=armed.rank)
    attack(armed, roll=70, faces=[1, 1])
    foe = {"attacker": armed.pike, "weapon": knife, "ready": True}
    attack(armed, target=armed.mara, prots=10, roll=70, faces=[2, 2], **foe)
    (mara,) = armed.player.knows()["characters"]
    assert [line["text"] for line in mara["feed"]] == [
        "Attacked: a hit, for 4 damage",
        "Basic ATTK with Spear: a hit, for 6 damage",
    ]
    assert mara["combat_sheet"]["damage"] == 4
    assert "Pike" not in json.dumps(mara, default=str)


def test_healing_takes_off_some_or_all(armed):
    attack(armed, roll=50, faces=[3, 5])
    heal = armed.gm.api.post
    assert refused(heal("basic-attacks/heal/", target=armed.pike, amount=0)) == "amount"
    assert heal("basic-attacks/heal/", target=armed.pike, amount=5).json()["damage"] == 7
    assert heal("basic-attacks/heal/", target=armed.pike).json()["damage"] == 0


def test_a_sheet_has_one_owner_who_has_no_other(armed):
    post = armed.gm.api.post
    assert refused(post("character-combat-sheets/", character=armed.mara)) == "character"
    assert post("character-combat-sheets/", character=None).status_code == 400
    both = {"readied": [armed.spear], "stowed": [armed.spear]}
    assert refused(post("character-combat-sheets/", character=armed.dov, **both)) == "stowed"


def test_another_game_shows_none_of_it(armed):
    Campaign.objects.filter(id=armed.campaign.id).update(games=[Game.BASE])
    assert attack(armed).status_code == 404
    assert "Combat sheet" not in armed.gm.web.get(armed.url("characters-show", armed.mara)).text


def test_a_dead_character_is_not_offered_and_does_not_attack(armed):
    armed.gm.api.post("vitals/", who=armed.mara, stamina=1, critical=1)
    armed.gm.api.post("vitals/damage/", who=armed.mara, critical=1)
    assert refused(attack(armed, roll=1)) == "attacker"
    offered = AttackForm(campaign=armed.campaign).fields["attacker"].choices
    assert armed.mara not in dict(offered)
