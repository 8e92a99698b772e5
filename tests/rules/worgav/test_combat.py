from fractions import Fraction
from itertools import product

import pytest

from rules.steps import Illegal, Ruling
from rules.worgav import combat, hazards
from rules.worgav.actions import Outcome, resolve
from rules.worgav.bodies import (
    BaseMode,
    BodyRules,
    Build,
    Frame,
    Harm,
    Vitality,
    hurt,
    mass_of,
    resilience,
    survive,
)
from rules.worgav.combat import Exchange, Nerve, Stance, Trial
from rules.worgav.dice import read
from rules.worgav.hazards import HazardLayer, HazardRules

HUMAN = Frame(80_000)
# Ten tapes that are as likely as each other, and that fall on the same side of any Faith used here.
TAPES = ["NP", *"23456789", "P9"]


def deaths(frame, **how):
    check = resilience(frame, Ruling(11))
    fates = (survive(frame, 11, resolve(check, read(t)).result, BodyRules(), **how) for t in TAPES)
    return 10 * sum(fate.result.state is Vitality.DEAD for fate in fates)


def test_the_books_forty_grams_are_lp50():
    wounded = hurt(HUMAN, Fraction(40)).result
    assert (wounded.harm.real, wounded.factor) == (40_000, Fraction(1, 2))
    assert resilience(wounded, Ruling(11)).result.faith == Fraction(11, 2)


@pytest.mark.parametrize("build", Build)
def test_a_form_fails_just_as_real_damage_reaches_its_mass(build):
    frame = Frame(80_000, build.fragility, None if build is Build.PERSON else BaseMode.NORMAL)
    enough = Fraction(80_000, build.fragility)
    assert hurt(frame, enough).result.state is Vitality.DEAD
    assert hurt(frame, enough - 1).result.state is Vitality.UP


@pytest.mark.parametrize(("severity", "percent"), hazards.LETHALITY.items())
def test_each_anchor_kills_its_share_of_standard_humans(severity, percent):
    def exposed(layer):
        return hurt(HUMAN, hazards.dose(severity, HUMAN).result, layer.mix(HazardRules())).result

    assert deaths(exposed(HazardLayer.LETHAL)) == percent
    assert deaths(exposed(HazardLayer.SEMI_LETHAL)) == 0
    assert deaths(exposed(HazardLayer.SEMI_LETHAL), untreated=True) == percent
    assert deaths(exposed(HazardLayer.DISORIENTING), untreated=True) == 0


def test_disorientation_adds_to_the_factor_and_a_thing_feels_none():
    assert Frame(80_000, harm=Harm(*[8_000] * 5)).factor == Fraction(1, 2)
    assert hurt(Frame(9, 1, BaseMode.STRONG), Fraction(5), Harm(fear=100)).result.factor == 0


@pytest.mark.parametrize("mass", [-1, 0, float("nan"), float("inf")])
def test_a_mass_is_above_nothing(mass):
    with pytest.raises(Illegal, match="above 0"):
        mass_of(mass)


def test_only_a_better_success_lands():
    outcomes = {pair: combat.oppose(*pair) for pair in product(Outcome, repeat=2)}
    lands = {f"{a} {d}" for (a, d), exchange in outcomes.items() if exchange is Exchange.LANDS}
    assert lands == {"M H", "M h", "M miss", "M F", "H h", "H miss", "H F", "h miss", "h F"}
    assert [outcomes[o, o] for o in Outcome] == [*[Exchange.TIE] * 4, Exchange.CLASH]


def test_the_five_results_of_morale():
    assert [combat.after_morale(Nerve(), outcome)[0] for outcome in Outcome] == [
        Nerve(promised=2),
        Nerve(promised=1),
        Nerve(),
        Nerve(stance=Stance.WITHDRAWN),
        Nerve(stance=Stance.FLED),
    ]


def test_the_five_results_of_a_recovery():
    assert [combat.recover(Nerve(1, cut=30), outcome)[0] for outcome in Outcome] == [
        Nerve(3),
        Nerve(2),
        Nerve(1),
        Nerve(0, stunned=True, cut=30),
        Nerve(0, promised=-1, cut=30),
    ]


def test_tnt_is_looked_up_and_weakens_with_distance():
    assert [hazards.blast(1, metres) for metres in range(6)] == [7, 7, 6, 5, 5, None]


def test_a_drones_suppression_runs_from_ten_to_fifty():
    drone = Frame(1, base=BaseMode.NORMAL)
    assert [hazards.cut_for(drone, cut) for cut in (10, 90)] == [10, 50]


def test_an_unguided_missile_stops_at_the_first_unit_ahead():
    mark = hazards.first_in_path(100, -10, [120, 0, 65])
    assert (hazards.fly(100, -10, mark), hazards.fly(100, -10, None)) == ((65, 4), (40, None))


@pytest.mark.parametrize(("tnt", "reach"), [(1, 2), (10, 4), (100, 13), (1_000, 35)])
def test_each_charge_is_lp50_to_the_middle_of_the_books_range(tnt, reach):
    assert [hazards.blast(tnt, metres) for metres in (reach, reach + 1)] == [6, 5]


def test_each_trial_uses_the_books_abilities():
    assert {trial.value: set(trial.uses) for trial in Trial} == {
        "initiative": {"D", "L"},
        "mortality": {"E", "L"},
        "fatigue": {"E", "P"},
        "morale": {"C", "L", "P"},
        "shock": {"E", "P"},
        "disorientation": {"E", "P"},
        "concentrate": {"E", "P", "C"},
        "overcome": {"E", "P", "C", "L"},
    }


def test_nerve_goes_no_further_than_twenty_either_way():
    assert combat.after_morale(Nerve(promised=19), Outcome.MIGHTY)[0].promised == 20
    assert combat.recover(Nerve(momentum=19), Outcome.MIGHTY)[0].momentum == 20
    assert combat.recover(Nerve(promised=-20), Outcome.FUMBLE)[0].promised == -20
