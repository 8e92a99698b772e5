import pytest

from tests.table import refused
from tests.worgav.encounters.skirmish import Skirmish
from tests.worgav.lives import done
from worgav.tables.services import fill_table


@pytest.mark.parametrize(
    ("tape", "weapon", "real"),
    [
        ("N5", {}, 30),
        ("2", {}, 20),
        ("5", {}, 10),
        ("6", {}, None),
        ("2", {"scale": 3}, 60),
        ("2", {"grams": 8}, 12),
    ],
)
def test_a_blow_does_its_units_or_a_multiple_of_the_weapons_own(duel, tape, weapon, real):
    done(duel.attack("Mara", "Raider", tape=tape, **weapon))
    assert duel.harm_of("Raider").get("real") == real


def test_a_weapon_takes_the_scale_of_its_class(duel):
    cells = {"1": {"name": "Railgun", "scale": 4}}
    fill_table(duel.table.gm.actor, table="weapons", cells=cells)
    done(duel.attack("Mara", "Raider", duel.table.player, weapon="railgun", tape="5"))
    assert duel.harm_of("Raider") == {"real": 40}


def test_the_gm_sees_a_players_own_weapon_and_factor_and_can_forbid_them(duel):
    table, arms = duel.table, {"weapon": "Railgun", "factor": 1.5}
    fill_table(table.gm.actor, table="weapons", cells={"1": {"name": "Railgun", "scale": 4}})
    table.gm.api.patch("house-rules/worgav-trust/", own_terms=0)
    for name, value in arms.items():
        assert duel.attack("Mara", "Raider", table.player, **{name: value}).status_code == 403
    table.gm.api.patch("house-rules/worgav-trust/", own_terms=1)
    done(duel.attack("Mara", "Raider", table.player, tape="9", **arms))
    assert ", Railgun, factor 1.5" in table.gm.web.get(table.url("table")).text


def test_the_sheet_the_preview_and_the_roll_agree_and_the_log_has_it(duel):
    table, api = duel.table, duel.table.player.api
    sheet = api.post("rolls/preview/", character=table.mara, skill="Sniper Shot", factor=3).json()
    aimed = duel.does("Mara", "attack/preview", table.player, target=duel["Raider"]["id"], tape="6")
    shot = done(duel.attack("Mara", "Raider", table.player, tape="6", weapon="Rifle"))
    assert sheet["odds"] == aimed.json()["odds"] == shot["odds"]
    assert "outcome" not in aimed.json()
    (line,) = duel.known("log")["rolls"]
    assert (line["target"], line["object"], line["xp"], line["typed"]) == (
        "Raider",
        "Rifle",
        6,
        True,
    )


def test_a_wound_calls_for_mortality_which_waits_for_real_dice(duel):
    done(duel.attack("Mara", "Raider", tape="2"))
    assert duel.state["next"] == "Roll Mortality for Raider"
    duel.step("8")
    assert duel["Raider"]["looks"] == "Dead"


def test_a_players_attack_has_the_npcs_mortality_rolled_at_once(duel):
    done(duel.attack("Mara", "Raider", duel.table.player, tape="2"))
    assert duel["Raider"]["owes"] == []
    assert duel.known()["told"][0] in ("Raider survives", "Raider is dead")


def test_a_thing_resists_by_its_base_mode(duel):
    duel.add("Window", build="machine", base_mode="brittle", mass=4, side="neutral")
    done(duel.attack("Mara", "Window", tape="2"))
    odds = duel.does("Window", "trial/preview").json()
    assert (duel.harm_of("Window"), odds["bm"], odds["faith"]) == ({"real": 2}, 10, 5)
    done(duel.does("Window", "trial", tape="6"))
    assert duel["Window"]["looks"] == "Destroyed"


def test_an_opposed_attack_must_beat_the_defense_and_a_tie_is_rolled_again(squad):
    fight = Skirmish(squad, [squad.mara], opposed=True)
    fight.add("Raider")
    fight.step("2 8")
    assert refused(fight.attack("Mara", "Raider", squad.player, tape="5", defense="9")) == "defense"
    done(fight.attack("Mara", "Raider", tape="5", defense="3"))
    assert (fight["Mara"]["acted"], fight.known("log")["rolls"]) == (False, [])
    done(fight.attack("Mara", "Raider", tape="5", defense="N9"))
    assert (fight["Mara"]["acted"], fight.harm_of("Raider")) == (True, {})
    assert fight.state["rolls"] == ["Raider: attack on Mara", "Mara: defense"]
    fight.step("P4 P5")
    assert [unit["catastrophe"] for unit in fight.state["units"]] == [True, True]


def test_friendly_fire_hits_the_nearest_ally_and_self_harm_is_one_unit(duel):
    duel.add("Near", position=22)
    duel.add("Far", position=40)
    # At BM 15 the chain is one category worse than its die.
    done(duel.attack("Raider", "Mara", tape="P4/5", scale=2))
    assert (duel.harm_of("Near"), duel.harm_of("Far")) == ({"real": 20}, {})
    done(duel.attack("Mara", "Raider", tape="P4/7", scale=5))
    assert duel.harm_of("Mara") == {"real": 10}
    assert duel.known("log")["rolls"][0]["fumble"]["category"] == 7


@pytest.mark.parametrize("tape", ["5/7", "P4/11", "/7", "P4/7/7"])
def test_a_chain_die_that_cannot_be_is_refused(duel, tape):
    assert refused(duel.attack("Mara", "Raider", tape=tape)) == "tape"


@pytest.mark.parametrize(
    ("choice", "field", "value"),
    [("death", "state", "dead"), ("destruction", "weapon", ""), ("loss_of_control", "able", False)],
)
def test_a_third_fumble_is_a_catastrophe_that_the_gm_chooses(duel, choice, field, value):
    for _ in range(3):
        done(duel.attack("Mara", "Raider", tape="P4/2", weapon="Rifle"))
    assert duel.post("advance").status_code == 409
    done(duel.does("Mara", "catastrophe", choice=choice))
    assert duel["Mara"][field] == value


def test_a_supernatural_ability_rolls_a_failure_again(squad, monkeypatch):
    fight = Skirmish(squad, [squad.dov])
    fight.add("Raider")
    fight.step("2 8")
    faces = iter([9, 8])
    monkeypatch.setattr("campaign.core.journal.dice.FairDice.roll", lambda _, sides: next(faces))
    done(fight.attack("Dov", "Raider"))
    (line,) = squad.other_player.knows()["characters"][0]["log"]["rolls"]
    assert (line["first_tape"], line["tape"], line["xp"]) == ("9", "8", 8)


def test_a_fumble_chain_that_the_sheet_owes_comes_before_an_attack(duel):
    table = duel.table
    roll = {"character": table.mara, "skill": "Sniper Shot", "factor": 3, "tape": "P4"}
    fumble = done(table.player.api.post("rolls/", **roll))["id"]
    response = duel.attack("Mara", "Raider", table.player, tape="5")
    assert (response.status_code, "Fumble Chain" in response.json()["detail"]) == (409, True)
    done(table.player.api.post(f"rolls/{fumble}/chain/", faces=[2]))
    done(duel.attack("Mara", "Raider", table.player, tape="5"))


def test_only_the_books_attacks_can_be_made_untrained(duel):
    player = duel.table.player
    assert refused(duel.attack("Mara", "Raider", player, skill="Prime Terran Polymath")) == "skill"
    done(duel.attack("Mara", "Raider", player, skill="melee strike", tape="9"))
