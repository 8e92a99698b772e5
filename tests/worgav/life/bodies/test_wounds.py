import pytest

from tests.prebuilt import built_once
from tests.table import refused
from tests.worgav.encounters.skirmish import Skirmish
from tests.worgav.lives import Life, done


@pytest.fixture
@built_once
def life(table):
    """Her Mortality is 12."""
    return Life(table)


def test_a_wound_stays_on_the_sheet_and_heals_with_the_days(life):
    assert life["wounds"] is None
    assert done(life.gm_does("body/harm", grams=40, tape="6"))["outcome"] == "h"
    assert (life["wounds"]["looks"], life["wounds"]["percent"]) == ("Badly wounded", 50)
    life.wait(3)
    assert life["wounds"]["harm"] == {"real": 28}
    life.wait(30)
    assert life["wounds"] is None


def test_a_death_sends_the_guardian_to_a_fresh_body(life):
    done(life.gm_does("body/harm", grams=40, tape="7"))
    assert life["host"]["in_mascot"]
    assert life.gm_does("body/harm", grams=1).status_code == 409
    done(life.does("host/take", body="scab", price=0, age=30, tape="2"))
    assert life["wounds"] is None


@pytest.mark.parametrize("treated", [True, False])
def test_shock_takes_hours_and_untreated_it_can_kill(life, treated):
    done(life.gm_does("body/harm", grams=40, kind="shock", tape="9"))
    life.wait(2)
    assert (life["wounds"]["looks"], life["wounds"]["harm"]) == ("Down", {"shock": 40})
    done(life.gm_does("body/rest", hours=2, treated=treated, **({} if treated else {"tape": "9"})))
    assert life["host"]["in_mascot"] is not treated
    assert (life["wounds"] or {}).get("harm") == ({"shock": 24} if treated else None)


def test_what_breaks_a_rule_is_refused(life):
    assert refused(life.gm_does("body", mass=-80)) == "mass"
    assert refused(life.gm_does("body/harm", grams=0)) == "grams"
    assert refused(life.gm_does("body/harm", grams=1, tape="4")) == "tape"
    done(life.gm_does("body", mass=60, fragility=500))
    done(life.gm_does("body/harm", grams=6))
    assert life["wounds"]["percent"] == 5


def test_a_fight_stops_the_healing_only_once_it_has_begun(life, table):
    done(life.gm_does("body/harm", grams=40, tape="6"))
    fight = Skirmish(table, [table.mara])
    life.wait(3)
    assert life["wounds"]["harm"] == {"real": 28}
    fight.step("5")
    life.wait(3)
    assert life["wounds"]["harm"] == {"real": 28}
    done(fight.post("end"))
    life.wait(1)
    assert life["wounds"]["harm"] == {"real": 24}
