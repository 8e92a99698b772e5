from fractions import Fraction
from math import ceil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import TypedDice
from rules.standing.witness import (
    Circumstances,
    Conduct,
    KnownAs,
    Repeats,
    Scenario,
    Severity,
    TimeOfDay,
    fitting_scenario,
    odds,
    probability,
    roll,
)
from rules.steps import Illegal

DEEDS = st.builds(
    Circumstances,
    scenario=st.sampled_from(Scenario),
    time=st.sampled_from(TimeOfDay),
    severity=st.sampled_from(Severity),
    actions=st.frozensets(st.sampled_from(Conduct)),
    creatures=st.integers(0, 6),
    reputation=st.sampled_from(KnownAs),
)
HOUSES = st.builds(
    Repeats,
    multiplier=st.integers(100, 300).map(lambda n: Fraction(n, 100)),
    floor=st.integers(1, 20),
)


def figure(scenario, earlier=0, repeats=None, **more):
    deed = Circumstances(Scenario(scenario), **more)
    return probability(deed, earlier, repeats or Repeats()).result


def test_the_scenario_alone_sets_the_baseline():
    assert [figure(scenario) for scenario in Scenario] == [5, 15, 25, 50, 75]


@pytest.mark.parametrize(
    ("name", "values", "added"),
    [
        ("time", TimeOfDay, [-10, -5, 0, 10]),
        ("severity", Severity, [0, 10, 20]),
        ("reputation", KnownAs, [0, 10, -10]),
        ("actions", [frozenset([conduct]) for conduct in Conduct], [15, 10, -10, -15]),
        ("creatures", [0, 1, 4], [0, 5, 20]),
    ],
)
def test_each_modifier_is_the_books(name, values, added):
    assert [figure("populated", **{name: value}) - 50 for value in values] == added


def test_repeats_multiply_and_are_rounded_only_once():
    assert [figure("sparse", n) for n in range(5)] == [25, 38, 57, 85, 95]
    assert [figure("desolate_night", n) for n in range(9)] == [5, 8, 12, 17, 26, 38, 57, 86, 95]


def test_a_perfect_crime_cannot_be_seen_until_it_is_repeated():
    figures = [figure("desolate_night", n, time=TimeOfDay.NIGHT) for n in (0, 1, 12)]
    assert [odds(each) for each in figures] == [0, 1, 94]


def test_a_first_deed_is_capped_too():
    assert figure("crowded", severity=Severity.SEVERE, time=TimeOfDay.NOON) == 95


def test_only_the_cap_on_a_repeat_is_the_books():
    deed = Circumstances(Scenario.CROWDED, TimeOfDay.NOON, Severity.SEVERE)
    caps = [probability(deed, earlier, Repeats()).steps[-2] for earlier in (0, 1)]
    assert [(s.text, s.house) for s in caps] == [
        ("Capped at 95%.", True),
        ("Capped at 95%.", False),
    ]


def test_any_number_of_repeats_is_worked_out():
    slow, none = Repeats(Fraction(101, 100)), Repeats(Fraction(1))
    assert [figure("desolate_night", 10**18, house) for house in (slow, none)] == [95, 5]


def test_the_working_has_every_line_and_marks_the_house_rules():
    hidden = frozenset([Conduct.DISGUISE, Conduct.NATURAL])
    deed = Circumstances(Scenario.DESOLATE_DAY, TimeOfDay.NIGHT, actions=hidden, creatures=2)
    assert [(step.text, step.house) for step in probability(deed, 20, Repeats()).steps] == [
        ("Desolate, day: a baseline of 15%.", False),
        ("Night: −10.", False),
        ("Acts naturally: −10.", False),
        ("In disguise: −15.", False),
        ("2 magical creatures: +10.", False),
        ("Together: −10%.", False),
        ("Raised to the minimum of 1%.", True),
        ("20 earlier deeds of this type here: 1 × 1.5 for each, rounded up, is over 95%.", True),
        ("Capped at 95%.", False),
        ("Seen on a roll below 95: the true odds are 94 in 100.", False),
    ]


@settings(derandomize=True, deadline=None, database=None)
@given(DEEDS, st.integers(0, 40), HOUSES)
def test_the_figure_is_the_formula_and_the_odds_are_the_faces_that_are_seen(deed, earlier, house):
    factors = [deed.scenario, deed.time, deed.severity, deed.reputation, *deed.actions]
    total = sum(factor.percent for factor in factors) + 5 * deed.creatures
    found = probability(deed, earlier, house).result
    assert found == min(95, ceil(max(house.floor, total) * house.multiplier**earlier))
    seen = [face for face in range(1, 101) if roll(found, TypedDice([face])).result.witnessed]
    assert seen == list(range(1, found))
    assert odds(found) == len(seen)


@pytest.mark.parametrize("creatures", [-1, 10**7])
def test_an_impossible_count_of_creatures_is_refused_by_name(creatures):
    with pytest.raises(Illegal) as refused:
        figure("sparse", creatures=creatures)
    assert refused.value.field == "creatures"


def test_creatures_suggest_which_desolate_row_fits():
    def fitting(scenario, creatures):
        return fitting_scenario(Circumstances(Scenario(scenario), creatures=creatures))

    assert fitting("desolate_night", 2) is Scenario.DESOLATE_DAY
    assert fitting("desolate_day", 0) is Scenario.DESOLATE_NIGHT
    assert fitting("sparse", 2) is Scenario.SPARSE
