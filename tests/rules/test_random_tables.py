from collections import Counter
from random import Random

import pytest

from rules.dice import TypedDice
from rules.random_tables import read
from rules.steps import Illegal


def as_read(pasted):
    table = read(pasted)
    return str(table.die), [f"{row.numbers} {row.text}" for row in table.rows]


@pytest.mark.parametrize(
    "pasted",
    [
        "Fog\nRain",
        "\r\n  Fog \r\n\r\nRain\r\n",
        "- Fog\n* Rain",
        "1. Fog\n2) Rain",
        "1. Fog\n1. Rain",
        "d2\tWeather\n1\tFog\n2\tRain",
        "## Weather\n| d2 | Sky |\n|---|:-:|\n| 1 | Fog |\n| 2 | Rain |",
        "1 - Fog\n2 – Rain",
    ],
)
def test_a_list_is_read_however_it_was_written(pasted):
    assert as_read(pasted) == ("d2", ["1 Fog", "2 Rain"])


def test_ranges_choose_the_die():
    assert as_read("1-3 Fog\n4 2 wolves\n5–6 Rain") == ("d6", ["1–3 Fog", "4 2 wolves", "5–6 Rain"])
    assert as_read("01-95 Calm\n96-00 Storm") == ("d100", ["1–95 Calm", "96–100 Storm"])
    assert as_read("2-6 Hostile\n7-12 Kind") == ("2d6", ["2–6 Hostile", "7–12 Kind"])


def test_numbers_that_count_things_stay_in_the_row():
    assert as_read("3 goblins\n2-4 wolves") == ("d2", ["1 3 goblins", "2 2-4 wolves"])
    assert as_read("d6 goblins\nA troll") == ("d2", ["1 d6 goblins", "2 A troll"])


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [
        ("Fog\n- \n", "2 to 1,000 rows"),
        ("Fog\n" * 1_001, "2 to 1,000 rows"),
        ("1-3 Fog\n5-6 Rain", "skip or overlap at “5–6”"),
        ("1-3 Fog\n3-6 Rain", "skip or overlap at “3–6”"),
        ("1-3 Fog\n4-2 Rain", "skip or overlap at “4–2”"),
        ("1-3 Fog\n4-1001 Rain", "up to 1,000"),
        ("Fog\n" + "a" * 501, "Row 2 is longer"),
    ],
    ids=range(7),
)
def test_a_refusal_says_why(pasted, reason):
    with pytest.raises(Illegal, match=reason):
        read(pasted)


def test_each_row_comes_up_as_often_as_its_range_is_wide():
    random = Random(3)
    for _ in range(100):
        widths = {f"Row {n}": random.randint(1, 9) for n in range(random.randint(2, 12))}
        lines, top = [], 0
        for text, width in widths.items():
            lines.append(f"{top + 1}-{(top := top + width)} {text}")
        table = read("\n".join(lines))
        assert Counter(table.roll(TypedDice([n + 1]))[1].text for n in range(top)) == widths
