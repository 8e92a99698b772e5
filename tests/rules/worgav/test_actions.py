from fractions import Fraction
from random import Random

import pytest

from rules.dice import TypedDice
from rules.steps import Illegal
from rules.worgav.abilities import Abilities
from rules.worgav.actions import Outcome, prepare, resolve
from rules.worgav.dice import SIZES, read
from rules.worgav.faith import ActionRules, Condition, battle_metric, decay, faith, median
from tests.rules.worgav.test_dice import DEPTH, every_tape

SNIPER = Abilities(charisma=4, dexterity=7, endurance=6, intelligence=8, luck=7, power=5)


def outcome(bm, factor, tape, sides=10, **more):
    check = prepare(bm, Fraction(factor), sides=sides, **more)
    return resolve(check, read(tape, sides)).result.outcome


def percents(bm, factor, **more):
    return [100 * chance for chance in prepare(bm, Fraction(factor), **more).result.odds().values()]


def test_the_books_sniper_has_a_bm_of_21():
    assert battle_metric(SNIPER, "EIL").result == 21


def test_each_node_past_the_first_costs_five():
    loads = [battle_metric(SNIPER, "EIL", nodes=nodes).result - 21 for nodes in range(1, 8)]
    assert loads == [10, 5, 0, -5, -10, -15, -20]


def test_level_and_hype_add_to_bm_and_only_the_level_is_a_house_rule():
    ruled = battle_metric(SNIPER, "EIL", level=3, hype=-1)
    assert ruled.result == 23
    assert [step.text for step in ruled.steps if step.house] == ["Skill level 3: +3."]
    assert battle_metric(SNIPER, "EIL", level=3, rules=ActionRules(level_bonus=0)).result == 21


def test_bm_has_a_floor_of_one_and_no_ceiling():
    assert battle_metric(SNIPER, "C", nodes=7).result == 1
    assert battle_metric(Abilities(12, 9, 9, 9, 9, 9), "CDEILP", nodes=1).result == 67


@pytest.mark.parametrize("nodes", [0, 8])
def test_an_eighth_node_is_refused(nodes):
    with pytest.raises(Illegal, match="1 to 7 nodes"):
        battle_metric(SNIPER, "C", nodes=nodes)


def test_faith_decays_as_the_books_formula_says():
    known = {"1.5": 0.723, 2: 0.5, 3: 0.2533, 4: 0.1436, 5: 0.0894, 7: 0.0423, 10: 0.0187}
    for factor, scale in known.items():
        assert decay(Fraction(factor)) == pytest.approx(scale, abs=0.00006)
    assert faith(36, Fraction(7)).result == pytest.approx(1.52, abs=0.005)


def test_a_snake_that_ties_with_faith_succeeds_even_where_floats_would_fall_short():
    assert faith(32, Fraction(8)).result == 1
    assert [outcome(32, 8, "NP"), outcome(10, 2, "5"), outcome(10, 2, "6")] == ["h", "h", "miss"]


@pytest.mark.parametrize("factor", [0, -1])
def test_a_factor_of_zero_is_refused(factor):
    with pytest.raises(Illegal, match="A factor must be above 0"):
        faith(20, Fraction(factor))


def test_an_easy_task_is_contested_and_never_follows_the_formula_down():
    assert {faith(20, Fraction(factor)).result for factor in ("1", "0.72", "0.01")} == {20}


def test_the_books_four_medians():
    examples = {"abcdd": "c", "aaabcc": "a", "abbbcxxx": "b", "axxx": "x"}
    for letters, middle in examples.items():
        assert median([Condition(letter) for letter in reversed(letters)]) == middle


def test_the_median_class_scales_bm_in_contested_mode_alone():
    conditions, rules = [Condition.X, Condition.A, Condition.C], ActionRules(class_c=40)
    assert faith(20, Fraction(1), conditions, rules).result == 8
    with pytest.raises(Illegal, match="Contested Mode"):
        faith(20, Fraction(2), conditions)


@pytest.mark.parametrize(
    ("bm", "factor", "chances"),
    [
        (36, 7, "1 6 3 80 10"),
        (5, 1, "5 15 30 40 10"),
        (21, 2, "10 40 40 0 10"),
        (21, 1, "20 70 9.1 0 0.9"),
        (57, 2, "20 74 5.8 0 0.2"),
    ],
)
def test_the_five_chances(bm, factor, chances):
    assert percents(bm, factor) == list(map(Fraction, chances.split()))


def test_a_normal_action_fumbles_only_on_a_p_chain_that_is_over_faith():
    tapes = ("N5", "2", "5", "9", "PN", "P5")
    assert [outcome(5, 1, tape) for tape in tapes] == ["M", "H", "h", "miss", "F", "F"]
    assert [outcome(14, 1, "P4"), outcome(14, 1, "P5")] == ["h", "F"]
    assert [outcome(2, 1, "P2", sides=8), outcome(2, 1, "P3", sides=8)] == ["miss", "F"]


def test_every_foolish_failure_fumbles_unless_the_gm_has_a_wedge():
    assert percents(5, 1, foolish=True)[3:] == [0, 50]
    assert percents(5, 1, foolish=True, wedge={5: Fraction(7)})[3:] == [20, 30]
    assert percents(5, 1, foolish=True, wedge={4: Fraction(7)})[3:] == [0, 50]
    # No wedge makes folly safer than prudence, or turns a success into a fumble.
    assert percents(5, 1, foolish=True, wedge={5: Fraction(50)}) == percents(5, 1)
    assert percents(5, 1, foolish=True, wedge={5: Fraction(1)})[3:] == [0, 50]


@pytest.mark.parametrize("sides", SIZES)
def test_the_odds_are_what_judging_every_tape_gives(sides):
    random, tapes = Random(sides), list(every_tape(sides))
    for _ in range(12):
        foolish = random.random() < 0.3
        rules = ActionRules(Fraction(random.randint(1, 12)), Fraction(random.randint(1, 4)))
        factor = Fraction(random.randint(1, 90), 10)
        check = prepare(random.randint(1, 67), factor, sides=sides, foolish=foolish, rules=rules)
        counted = dict.fromkeys(Outcome, 0)
        for tape in tapes:
            counted[resolve(check, tape).result.outcome] += Fraction(1, sides ** len(tape.faces))
        odds = check.result.odds()
        assert sum(odds.values()) == 1
        assert all(0 <= odds[o] - counted[o] <= Fraction(2, sides**DEPTH) for o in Outcome)
        assert foolish or odds[Outcome.FUMBLE] <= Fraction(1, 10)


def test_a_roll_from_dice_explains_itself():
    ruled = resolve(prepare(21, Fraction(2)), TypedDice([10, 4]))
    assert [step.text for step in ruled.steps] == [
        "The difficulty is factor 2.",
        "Faith is BM 21 × 0.5 = 10.5.",
        "The dice show P4, so the score (the snake) is 10 + 4 = 14.",
        "14 is over Faith 10.5, and a failure over 10.5 fumbles.",
    ]
