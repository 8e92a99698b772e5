from fractions import Fraction
from itertools import pairwise, repeat

import pytest

from rules.dice import TypedDice
from rules.steps import Illegal
from rules.worgav.dice import LONGEST_TAPE, SIZES, Tape, pick, picklist_die, read, roll
from rules.worgav.odds import at_most, highest_safe, percent

DEPTH = 9


def every_tape(sides, rolled=()):
    """Each way that `roll` can end within DEPTH faces, found by feeding it every face."""
    for face in range(1, sides + 1):
        faces = (*rolled, face)
        try:
            yield roll(TypedDice(faces), sides)
        except Illegal:
            if len(faces) < DEPTH:
                yield from every_tape(sides, faces)


@pytest.mark.parametrize(
    ("text", "snake", "exactly", "or_less", "xp"),
    [
        ("NNNP", "0.01", "0.01", "0.1", 13),
        ("NNP", "0.1", "0.1", "1", 12),
        ("N5", "0.5", "1", "5", 6),
        ("NP", "1", "1", "10", 11),
        ("5", "5", "10", "50", 5),
        ("9", "9", "10", "90", 9),
        ("PN", "11", "1", "91", 11),
        ("P4", "14", "1", "94", 14),
        ("PPN", "21", "0.1", "99.1", 21),
        ("PPP2", "32", "0.01", "99.92", 32),
    ],
)
def test_a_tape_has_its_snake_its_chances_and_its_xp(text, snake, exactly, or_less, xp):
    tape = read(text)
    assert (str(tape), tape.snake, tape.xp) == (text, Fraction(snake), xp)
    below = at_most(tape.snake - Fraction(1, 10**9), 10)
    assert 100 * at_most(tape.snake, 10) == Fraction(or_less)
    assert 100 * (at_most(tape.snake, 10) - below) == Fraction(exactly)


@pytest.mark.parametrize("sides", SIZES)
def test_a_p_earns_ten_xp_on_any_die(sides):
    assert read("PP2", sides).xp == 22


def test_the_books_npd4_examples_have_its_snakes():
    snakes = [read(text, 4).snake for text in ("NP", "P3", "NNNP", "PPP2", "3")]
    assert snakes == [1, 7, Fraction(1, 16), 14, 3]
    assert at_most(Fraction(3), 4) - at_most(Fraction(2), 4) == Fraction(1, 4)


@pytest.mark.parametrize("sides", SIZES)
def test_the_closed_form_is_what_counting_every_tape_gives(sides):
    tapes = sorted((t.snake, Fraction(1, sides ** len(t.faces))) for t in every_tape(sides))
    # All that is left uncounted is an unbroken run of Ns below, and one of Ps above.
    counted = unbroken = Fraction(1, sides**DEPTH)
    for (snake, chance), (following, _) in pairwise(tapes):
        counted += chance
        assert at_most(snake, sides) == at_most((snake + following) / 2, sides) == counted
    assert counted + tapes[-1][1] + unbroken == 1


@pytest.mark.parametrize("sides", SIZES)
def test_every_tape_that_can_be_rolled_can_be_typed(sides):
    assert all(read(str(tape), sides) == tape for tape in every_tape(sides))


def test_a_tape_is_read_in_any_case_and_spacing():
    assert {read(text) for text in ("P4", "p4", " p  4 ", "P, 4")} == {Tape(10, (10, 4))}
    assert (read("44", 100).snake, read("n 44", 100).snake) == (44, Fraction(44, 100))


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("NP4", "nothing follows NP"),
        ("PN5", "nothing follows PN"),
        ("P", "P is rolled again"),
        ("NNN", "N is rolled again"),
        ("4P", "A number ends the roll"),
        ("44", "An NPD10 shows N"),
        ("1", "An NPD10 shows N"),
        ("P0", "An NPD10 shows N"),
        ("9" * 5_000, "An NPD10 shows N"),
        ("", "such as 7, N5 or P4"),
        ("-4", "such as 7, N5 or P4"),
        ("P²", "such as 7, N5 or P4"),
        ("P" * LONGEST_TAPE + "4", "at most 40 faces"),
    ],
    ids=lambda value: value[:12],
)
def test_an_impossible_tape_is_refused_with_the_rule_that_it_breaks(text, rule):
    with pytest.raises(Illegal, match=rule) as refusal:
        read(text)
    assert refusal.value.field == "tape"


@pytest.mark.parametrize("face", [1, 10])
def test_a_runaway_chain_is_bounded(face):
    with pytest.raises(Illegal, match="too long"):
        roll(TypedDice(repeat(face)))


def test_small_dice_fumble_only_from_the_first_tape_that_keeps_the_cap():
    lowest = {3: "PP2", 4: "PPN", 6: "P4", 8: "P3", 10: "PN", 12: "PN", 20: "PN", 100: "PN"}
    for sides, text in lowest.items():
        fumbles = [tape for tape in every_tape(sides) if tape.snake > highest_safe(sides)]
        assert str(min(fumbles, key=lambda tape: tape.snake)) == text


def test_a_picklist_rounds_up_to_a_standard_die():
    assert [picklist_die(k) for k in (2, 3, 5, 9, 13, 21, 100)] == [3, 3, 6, 10, 20, 100, 100]
    with pytest.raises(Illegal, match="2 to 100 entries"):
        picklist_die(101)


def test_each_entry_of_a_picklist_has_one_face_and_the_rest_roll_again():
    assert [pick(TypedDice([face]), 7).result for face in (1, 2, 3, 4, 5, 6, 8)] == [*range(1, 8)]
    assert pick(TypedDice([7, 3]), 7).result == 3
    with pytest.raises(Illegal, match="keeps missing"):
        pick(TypedDice(repeat(7)), 7)


def test_no_chance_is_rounded_to_impossible_or_certain():
    chances = [0, Fraction(1, 10**9), Fraction(991, 1_000), 1 - Fraction(1, 10**9)]
    assert list(map(percent, chances)) == ["0%", "<0.01%", "99.1%", ">99.99%"]
