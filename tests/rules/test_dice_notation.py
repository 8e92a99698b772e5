from collections import Counter
from itertools import product
from random import Random

import pytest

from rules.dice import TypedDice
from rules.dice_notation import MOST_EXPLOSIONS, Formula, Pool, looks_like_dice, parse, roll
from rules.steps import Illegal


class Seeded(Random):
    def roll(self, sides):
        return self.randint(1, sides)


def rolled(text, *faces):
    dice = TypedDice(faces)
    result = roll(parse(text), dice)
    dice.finish()
    return result


@pytest.mark.parametrize(
    ("typed", "dice", "label"),
    [
        ("2d6+3", "2d6+3", ""),
        (" 1D8 + 2d4 − 1  fire damage ", "d8+2d4-1", "fire damage"),
        ("d%", "d100", ""),
        ("10-d4", "10-d4", ""),
        ("d20 adv", "2d20kh1", ""),
        ("d20adv+3", "2d20kh1+3", ""),
        ("adv+5", "2d20kh1+5", ""),
        ("dis -1 stealth", "2d20kl1-1", "stealth"),
        ("adv+d4+2", "2d20kh1+d4+2", ""),
        ("adv d12+1", "2d12kh1+1", ""),
        ("d20+5 with disadvantage", "2d20kl1+5", ""),
        ("d20+5 stealth with advantage", "2d20kh1+5", "stealth"),
        ("d20 advance guard", "d20", "advance guard"),
        ("d20 disguise", "d20", "disguise"),
        ("4d6kh3", "4d6kh3", ""),
        ("4d6dl1", "4d6kh3", ""),
        ("2d20kl", "2d20kl1", ""),
        ("3d6kh2!", "3d6!kh2", ""),
        ("d6! knife", "d6!", "knife"),
        ("d8 2nd attack", "d8", "2nd attack"),
    ],
)
def test_dice_are_read_as_people_type_them(typed, dice, label):
    formula = parse(typed)
    assert (str(formula), formula.label) == (dice, label)
    assert looks_like_dice(typed)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "Type dice"),
        ("7", "Type dice"),
        ("2d6+", "not understood"),
        ("2d6 x 10", "not understood"),
        ("2d6*10", "not understood"),
        ("2d6 d4", "not understood"),
        ("4d6 kh3", "not understood"),
        ("2d6r1", "not understood"),
        ("0d6", "at least one die"),
        ("d1!", "2 to 1,000 sides"),
        ("d1001", "2 to 1,000 sides"),
        ("60d6+41d4", "at most 100 dice"),
        ("d4" + "+1" * 10, "at most 10 terms"),
        ("d4+100001", "at most 100,000"),
        ("2d6kh3", "Keep at least"),
        ("2d6dl2", "Keep at least"),
        ("2d6 adv", "single die"),
        ("d20 adv dis", "only once"),
        ("d6 " + "a" * 200, "200 characters"),
    ],
)
def test_a_refusal_says_why(typed, reason):
    with pytest.raises(Illegal, match=reason):
        parse(typed)


@pytest.mark.parametrize(
    "typed", ["", "dis", "adv", "Dis Pater", "Dov", "12", "3 dogs", "advice-4"]
)
def test_a_name_or_a_note_does_not_look_like_dice(typed):
    assert not looks_like_dice(typed)


@pytest.mark.parametrize(
    ("typed", "faces", "total", "working"),
    [
        ("2d6+3", [4, 2], 9, "[4, 2] + 3"),
        ("4d6kh3", [3, 1, 6, 1], 10, "[3, 1, 6, (1)]"),
        ("dis+5", [17, 4], 9, "[(17), 4] + 5"),
        ("d6!", [6, 6, 2], 14, "[6+6+2]"),
        ("2d6!kh1", [5, 6, 1], 7, "[(5), 6+1]"),
        ("d4-d6-1", [1, 5], -5, "[1] − [5] − 1"),
    ],
)
def test_the_total_and_its_working(typed, faces, total, working):
    result = rolled(typed, *faces)
    assert (result.total, result.working) == (total, working)


def test_dice_stop_exploding_at_the_limit():
    assert rolled("2d6!", *[6] * (MOST_EXPLOSIONS + 2)).total == 6 * (MOST_EXPLOSIONS + 2)


def test_advantage_has_the_known_odds():
    totals = Counter(rolled("d20 adv", *faces).total for faces in product(range(1, 21), repeat=2))
    assert totals == {face: 2 * face - 1 for face in range(1, 21)}


def any_pool(random):
    count = random.randint(1, 9)
    keep = random.choice([None, random.randint(1, count)])
    lowest = bool(keep) and random.random() < 0.5
    sides = random.choice([2, 6, 20, 1_000])
    return Pool(count, sides, random.random() < 0.3, random.random() < 0.3, keep, lowest)


def test_any_formula_reads_back_and_rolls_within_its_bounds():
    random = Seeded(7)
    for _ in range(1_000):
        pools, added = (
            [any_pool(random) for _ in range(random.randint(1, 5))],
            random.randint(-9, 9),
        )
        formula = Formula((*pools, added))
        assert parse(str(formula)) == formula
        least = most = added
        for pool in pools:
            kept = pool.keep or pool.count
            top = pool.sides * (kept + MOST_EXPLOSIONS * pool.explodes)
            least += -top if pool.subtracted else kept
            most += -kept if pool.subtracted else top
        assert least <= roll(formula, random).total <= most


def test_any_text_is_rolled_or_refused():
    random, outcomes = Seeded(11), Counter()
    pieces = [*"d0169%!+- ", "d6", "kh", "kl", "adv", "dis", "²", "٣", "İ", "\n", "9" * 30]
    for _ in range(5_000):
        try:
            roll(parse("".join(random.choices(pieces, k=random.randint(1, 6)))), random)
            outcomes["rolled"] += 1
        except Illegal:
            outcomes["refused"] += 1
    assert min(outcomes["rolled"], outcomes["refused"]) > 100
