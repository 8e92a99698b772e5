import pytest

from campaign.core.house_rules.models import HouseRules
from campaign.core.journal.actions import Actor
from campaign.core.journal.services import undo
from campaign.world.calendar.services import advance
from tests.prebuilt import built_once
from tests.table import refused
from tests.worgav.lives import SKILLS, Life, done
from worgav.champions.services import add_skill
from worgav.tables.services import fill_table

ALL = {name: more.get("level", 1) for name, more in SKILLS.items()}
IN_THE_MASCOT = {"Fighter Pilot", "First Aid", "Hand Signs"}
FOR_GOOD = IN_THE_MASCOT | {"Gun Kata"}


@pytest.fixture
@built_once
def mara(table):
    return Life(table, money=3_500)


def die(mara):
    return done(mara.gm_does("host/leave", way="death"))


def test_the_mascot_has_no_combat_or_kinetic_skills(mara):
    death = die(mara)
    assert mara.skills().keys() == IN_THE_MASCOT
    assert mara["host"]["fades"] == {"date": "1 Seedtime, year 1", "days_left": 30}
    assert "Mara has no host: skills fade in 30 days" in mara.loose_ends()
    assert mara.gm_does("host/leave", way="death").status_code == 409
    undo(mara.gm, entry=death["entry"])
    assert mara.skills() == ALL


@pytest.mark.parametrize("body", ["clone", "scab"])
@pytest.mark.parametrize(("days", "kept"), [(29, ALL.keys()), (30, FOR_GOOD)])
def test_kinetic_skills_survive_only_with_a_host_inside_30_days(mara, body, days, kept):
    done(mara.gm_does("clones"))
    die(mara)
    mara.wait(days)
    done(mara.does("host/take", body=body, tape="2"))
    mara.wait(60)
    assert mara.skills() == {name: ALL[name] for name in kept}


def test_a_house_rule_can_save_kinetic_skills_for_clones_alone(table, mara):
    table.gm.api.patch("house-rules/worgav-hosts/", any_host_downloads=0)
    assert HouseRules.objects.filter(campaign=table.campaign).exists()
    done(mara.gm_does("clones"))
    die(mara)
    done(mara.does("host/take", body="scab", tape="2"))
    assert mara.skills().keys() == FOR_GOOD
    mara.wait(10)
    done(mara.does("host/leave"))
    assert mara["host"]["fades"]["days_left"] == 20
    done(mara.does("host/take", body="clone", tape="2"))
    assert mara.skills() == ALL


def test_the_gm_decides_which_skills_are_kinetic(mara):
    kinds = {mara.ids["First Aid"]: "kinetic", mara.ids["Rifle Shot"]: "mystery"}
    done(mara.gm_does("memories", kinds=kinds))
    die(mara)
    mara.wait(30)
    done(mara.does("host/take", body="scab", tape="2"))
    assert mara.skills().keys() == FOR_GOOD - {"First Aid"} | {"Rifle Shot"}


def test_a_skill_learned_again_in_the_mascot_keeps_its_higher_level(table, mara):
    die(mara)
    add_skill(mara.gm, character=table.mara, name="Rifle Shot", level=1)
    done(mara.does("host/take", body="scab", tape="2"))
    assert mara.skills() == ALL


def test_the_calendars_preview_tells_of_the_fade_and_changes_nothing(table, mara):
    die(mara)
    preview = advance(Actor.of(table.gm.seat, preview=True), days=30)
    told = [outcome["headline"] for outcome in preview.outcomes]
    assert "Mara: Lost to Echo Fade: Rifle Shot and Vehicle Familiarization" in told
    assert len(mara["host"]["echoes"]) == 3


@pytest.mark.parametrize(
    ("way", "tape", "fate"),
    [
        ("departure", "NP", "survived"),
        ("departure", "2", "died of"),
        ("separation", "9", "survived"),
        ("separation", "PN", "died of"),
    ],
)
def test_a_living_host_dies_on_a_fumble(mara, way, tape, fate):
    assert f"The host {fate}" in done(mara.gm_does("host/leave", way=way, tape=tape))["summary"]
    assert mara["host"]["in_mascot"]


def test_a_player_may_depart_but_not_rule_a_death(table, mara):
    assert mara.does("host/leave", way="death").status_code == 403
    assert table.other_player.api.post(mara.path("host/leave")).status_code == 404
    assert mara.does("host/leave/preview").json()["odds"]["F"] == 0.9
    assert mara.does("host/take", body="scab").status_code == 409


def test_a_player_cannot_leave_a_new_host_to_roll_the_body_bank_again(mara):
    die(mara)
    taken = done(mara.does("host/take", body="ordinary", price=0, tape="5"))
    assert taken["outcome"] == "h"
    assert "(Ordinary host, at a price that the player typed)" in mara.loose_ends()
    assert mara.does("host/leave", tape="NP").status_code == 409
    mara.wait(1)
    done(mara.does("host/leave", tape="NP"))


def test_recovery_scales_the_sheet_and_the_roll_alike(table, mara):
    die(mara)
    assert done(mara.does("host/take", body="scab", tape="4"))["outcome"] == "H"
    assert mara.skills("bm")["First Aid"] == 1
    done(mara.gm_does("host/rest"))
    roll = table.player.api.post(
        "rolls/preview/", character=table.mara, skill="First Aid", factor=2
    )
    assert mara.skills("bm")["First Aid"] == roll.json()["bm"] == 8
    mara.wait(1)
    assert (mara["host"]["skill"], mara.skills("bm")["First Aid"]) == (98, 16)


def test_a_coma_rolls_for_insanity_and_an_empty_row_waits_for_the_gm(table, mara):
    table.gm.api.patch("house-rules/worgav-hosts/", body_bank_factor=4)
    die(mara)
    done(mara.does("host/take", body="scab", tape="9", insanity=7))
    assert mara["host"]["ceiling"] == 70
    assert "in a coma or insane" in mara.loose_ends()
    table.gm.api.patch(mara.path("host"), condition="")
    assert "in a coma or insane" not in mara.loose_ends()

    fill_table(mara.gm, table="insanity", cells={"7": {"effect": "Fears mirrors"}})
    die(mara)
    done(mara.does("host/take", body="scab", tape="9", insanity=7))
    assert mara["host"]["condition"] == "In a coma. Insanity roll 7: Fears mirrors"
    assert "in a coma or insane" not in mara.loose_ends()


def test_a_fumble_in_the_body_bank_is_insane_and_gains_a_further_peculiarity(mara):
    die(mara)
    done(mara.does("host/take", body="scab", tape="P2"))
    assert mara["host"]["condition"].startswith("Insane")
    assert [each["to_roll"] for each in mara["peculiarities"]] == [True, True]


def test_a_henchman_dies_on_the_30th_day_and_the_fade_runs_from_then(mara):
    die(mara)
    assert refused(mara.does("host/take", body="henchman"), 409) == "doomed"
    done(mara.does("host/take", body="henchman", doomed=True, tape="2"))
    mara.wait(29)
    assert "henchman host dies in 1 day" in mara.loose_ends()
    later = mara.wait(11)
    assert (mara["host"]["in_mascot"], mara["host"]["fades"]["days_left"]) == (True, 20)
    undo(mara.gm, entry=later.key)
    mara.wait(31)
    assert (mara["host"]["echoes"][0]["skill"], mara["host"]["fades"]) == ("Gun Kata", None)


def test_a_city_clone_costs_rent_and_takes_a_day_and_a_fee_to_ship(mara):
    assert refused(mara.does("clones")) == "city"
    assert refused(mara.does("clones", city="Lagos", count=4)) == "count"
    (clone,) = done(mara.does("clones", city="Lagos", faces="4"))["ids"]
    mara.wait(30)
    die(mara)
    assert mara.does("clones", city="Lagos").status_code == 409
    assert refused(mara.does("host/take", body="clone"), 409) == "clone"
    done(mara.does("clones/ship", clone=clone))
    assert refused(mara.does("host/take", body="clone"), 409) == "clone"
    mara.wait(1)
    done(mara.does("host/take", body="clone", tape="2"))
    assert (mara["credits"]["balance"], mara["host"]["age"], mara["clones"]) == (500, 26, [])


def test_unpaid_rent_is_owed_and_holds_the_clone_until_it_is_paid_or_waived(mara):
    (clone,) = done(mara.does("clones", city="Lagos"))["ids"]
    done(mara.gm_does("clones", count=6))
    mara.wait(150)
    assert (mara["credits"]["balance"], mara["clones"][0]["owed"]) == (500, 3_000)
    assert "Mara owes 3,000 Cr in clone rent" in mara.loose_ends()
    assert refused(mara.does("clones/ship", clone=clone)) == "clone"
    assert mara.does("clones/ship", clone=clone, waived=True).status_code == 403
    done(mara.gm_does("clones/ship", clone=clone, waived=True))
    assert (mara["credits"]["balance"], mara["clones"][0]["owed"]) == (500, 0)


def test_a_host_ages_and_dies_past_1000(table, mara):
    table.gm.api.patch(mara.path("host"), age=999)
    mara.wait(719)
    assert (mara["host"]["age"], mara["host"]["in_mascot"]) == (1_000, False)
    mara.wait(6)
    assert mara["host"]["fades"]["days_left"] == 25


def test_augmentations_stay_in_the_old_body_and_gear_does_not(table, mara):
    table.gm.api.patch(mara.path("guardian"), service="military")
    done(mara.does("augmentations", number=1, price=0))
    done(mara.does("gear", name="Rope", price=0))
    die(mara)
    assert [item["name"] for item in mara["gear"]] == ["Rope"]
