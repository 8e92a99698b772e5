"""What things are called in a fight, and putting right what was typed."""

import re

import pytest

from rules.worgav.combat import InitiativeMethod
from tests.table import refused
from tests.worgav.encounters.skirmish import Skirmish
from tests.worgav.lives import done
from tests.worgav.realm import hold
from worgav.champions.services import enter_champion
from worgav.encounters.models import Hazard, Unit
from worgav.tables.services import fill_table


@pytest.fixture
def prince(squad):
    scores = dict.fromkeys(
        ["charisma", "dexterity", "endurance", "intelligence", "luck", "power"], 5
    )
    return enter_champion(squad.gm.actor, name="Prince Aldric", npc=True, **scores).result["id"]


def all_that_she_gets(table):
    return table.player.api.get("me/").text + table.app(table.player)


def seen(fight):
    return sorted(unit["name"] for unit in fight.known()["units"])


def real_damage(fight, by=None, **arms):
    """Of one plain hit on a target that survives it."""
    before = fight.harm_of("Raider").get("real", 0)
    done(fight.attack("Mara", "Raider", by, tape="5", **arms))
    return fight.harm_of("Raider")["real"] - before


@pytest.fixture
def target_practice(duel):
    duel.edit("Raider", mass=100_000)
    cells = {"1": {"name": "Railgun", "scale": 4}}
    fill_table(duel.table.gm.actor, table="weapons", cells=cells)
    return duel


def test_players_read_a_fights_title_only_when_the_gm_gives_them_one(duel):
    table = duel.table
    assert "Ford" not in all_that_she_gets(table)
    assert table.gm.api.patch(duel.path, name="Ambush by drones").status_code == 200
    assert (duel.state["name"], duel.known()["name"]) == ("Ambush by drones", "A fight")
    table.gm.api.patch(duel.path, known_as="The crossing")
    assert duel.known()["name"] == "The crossing"
    table.gm.api.patch(duel.path, known_as="")
    assert duel.known()["name"] == "A fight"


def test_an_npc_fights_as_a_stranger_until_the_gm_names_them(squad, prince):
    fight = Skirmish(squad, [squad.mara], own_dice=True)
    done(fight.post("units", champions=[prince]))
    fight.step("2 8")
    done(fight.attack("Mara", "Prince Aldric", squad.player, tape="9"))
    done(fight.attack("Prince Aldric", "Mara", tape="9"))
    assert seen(fight) == ["Mara", "Stranger"]
    assert "Aldric" not in all_that_she_gets(squad)
    assert "Aldric" in squad.gm.web.get(squad.url("encounter", fight.state["id"])).text
    fight.edit("Prince Aldric", known_as="")
    assert seen(fight) == ["Mara", "Prince Aldric"]


def test_an_npc_that_is_there_from_the_start_is_a_stranger_too(squad, prince):
    fight = Skirmish(squad, [squad.mara, prince])
    fight.step("2 8")
    assert seen(fight) == ["Mara", "Stranger"]


def test_the_party_knows_its_own_holdings_by_name_and_no_rivals(realm):
    fight = Skirmish(realm, [realm.mara])
    for domain, name in ((realm.fort, "Cook"), (realm.den, "Assassin")):
        done(fight.post("units", holding=hold(realm, domain, name, "person", count=2)))
    fight.step("2 8 8 8 8")
    assert seen(fight) == ["Cook 1", "Cook 2", "Mara", "Stranger 1", "Stranger 2"]


def test_a_new_name_reaches_the_lines_that_the_players_have_been_told(duel):
    duel.add("Raider captain", position=90)
    for name in ("Raider", "Raider captain"):
        done(duel.attack("Mara", name, tape="9"))
    duel.edit("Raider", name="Bandit")
    assert duel.known()["told"][:2] == ["Mara misses Raider captain", "Mara misses Bandit"]
    assert refused(duel.gm.patch(f"units/{duel['Mara']['id']}/", name="Moira")) == "name"


def test_a_character_who_is_renamed_is_renamed_in_the_fight(duel):
    duel.table.edit("characters", duel.table.mara, name="Moira")
    assert seen(duel) == ["Moira", "Raider"]


def test_a_factor_and_a_multiplier_can_be_cleared_on_the_page_and_in_the_api(duel):
    key = duel["Raider"]["id"]
    raider = Unit.objects.filter(body__name="Raider").values_list("factor", "scale", "grams")
    duel.edit("Raider", factor=2, grams=9)
    duel.edit("Raider", factor=None, grams=None)
    assert raider.get() == (None, None, None)

    duel.edit("Raider", factor=2, scale=3)
    page, url = duel.table.gm.web, duel.table.url("unit", key)
    shown = {field.name: field.value() for field in page.get(url).context["form"]}
    typed = {name: value for name, value in shown.items() if value is not None}
    assert page.post(url, typed | {"factor": "", "scale": ""}).status_code == 302
    assert raider.get() == (None, None, None)


@pytest.mark.parametrize("weapon", ["Old rifle", "Railgun"])
def test_naming_a_weapon_keeps_the_gms_multiplier(target_practice, weapon):
    target_practice.edit("Mara", scale=3)
    assert real_damage(target_practice, target_practice.table.player, weapon=weapon) == 30


def test_a_class_counts_only_for_its_own_weapon(target_practice):
    assert real_damage(target_practice, weapon="Railgun") == 40
    assert real_damage(target_practice, weapon="Knife") == 10


def test_a_player_cannot_clear_the_gms_damage(target_practice):
    target_practice.edit("Mara", grams=2)
    assert real_damage(target_practice, target_practice.table.player, grams=None) == 2


def test_a_units_scores_level_and_explosives_can_be_corrected(duel):
    raider = Unit.objects.filter(body__name="Raider").values_list("scores", "level", "tnt")
    duel.edit("Raider", abilities=[7], level=2, tnt=10)
    assert raider.get() == ([7] * 6, 2, 10)
    duel.edit("Raider", tnt=None)
    assert raider.get() == ([7] * 6, 2, None)
    assert refused(duel.gm.patch(f"units/{duel['Mara']['id']}/", level=2)) == "level"


def test_a_hazard_can_be_corrected(duel):
    path = f"hazards/{duel.hazard('Gsa', grams=4, rounds=2)}/"
    assert duel.gm.patch(path, name="Gas", severity=7, rounds=None, radius=9).status_code == 200
    assert Hazard.objects.values_list("grams", "severity", "rounds").get() == (None, 7, None)
    (hazard,) = duel.known()["hazards"]
    assert (hazard["name"], hazard["course"]) == ("Gas", "At 0 m, 9 m each way")
    assert refused(duel.gm.patch(path, tnt=3)) == "tnt"


def test_attack_opens_on_an_enemy_or_on_nobody(squad):
    fight = Skirmish(squad)
    (raider,) = fight.add("Raider")
    fight.add("Crate", side="neutral")
    fight.step("2 8 8 8")

    def chosen():
        page = squad.player.web.get(squad.url("own-unit-attack", fight["Mara"]["id"])).text
        options = re.search(r'<select name="target".*?</select>', page, re.DOTALL)[0]
        found = re.search(r'value="(\w*)" selected', options) or re.search('value="(.*?)"', options)
        return found[1]

    assert chosen() == raider
    fight.edit("Raider", fog="hidden")
    assert chosen() == ""


@pytest.mark.parametrize("way", ["departure", "separation"])
def test_a_guardian_cannot_leave_a_host_that_owes_a_mortality_roll(duel, way):
    table = duel.table
    done(duel.does("Mara", "harm", grams=40))
    leave = f"champions/{table.mara}/host/leave/"
    assert table.gm.api.post(leave, way=way, tape="5").status_code == 409
    assert duel.known()["owes"] == ["mortality"]
    done(duel.does("Mara", "trial", table.player, tape="N4"))
    done(table.gm.api.post(leave, way=way, tape="5"))


def test_a_host_that_died_in_a_fight_does_not_survive_its_guardians_leaving(duel):
    duel.edit("Mara", state="dead")
    assert duel.table.player.api.post(f"champions/{duel.table.mara}/host/leave/").status_code == 409


def test_banking_xp_does_not_say_that_a_running_fight_has_ended(duel):
    done(duel.attack("Mara", "Raider", tape="9"))
    summary = done(duel.gm.post("rolls/bank/"))["summary"]
    assert "ended" not in (summary + duel.known("feed")[0]["text"]).lower()
    assert "XP banked" in duel.known("feed")[0]["text"]


def test_a_call_for_a_roll_leaves_out_the_dead_and_the_hostless_at_first(duel):
    table = duel.table

    def ticked():
        return table.gm.web.get(table.url("roll-call")).context["form"]["who"].value()

    duel.edit("Mara", state="dead")
    assert ticked() == [table.dov]
    done(duel.post("end"))
    assert ticked() == [table.dov]


def test_a_guardian_cannot_leave_a_host_before_the_ruling_on_its_catastrophe(duel):
    done(duel.attack("Mara", "Raider", tape="P9/P"))
    refusal = duel.table.player.api.post(f"champions/{duel.table.mara}/host/leave/")
    assert "rule on the catastrophe" in refusal.json()["detail"]


def test_the_initiative_method_changes_only_between_rounds(duel):
    other = next(each for each in InitiativeMethod if each != duel.state["method"])
    assert refused(duel.gm.patch(duel.path, method=other), 409) == "method"
    duel.until(0)
    assert duel.gm.patch(duel.path, method=other).status_code == 200
    assert duel.state["method"] == other
