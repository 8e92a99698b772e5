import pytest

from rules.steps import Illegal
from rules.turn_order import Group, Looks, looks, read_group


@pytest.mark.parametrize(
    ("line", "group"),
    [
        ("goblin × 4", Group("goblin", 4)),
        ("goblin x4", Group("goblin", 4)),
        ("4 goblins", Group("goblin", 4)),
        ("4x goblin", Group("goblin", 4)),
        ("goblin × 4, 7 hp, +2", Group("goblin", 4, 7, 2)),
        ("goblin (HP 7) x 4", Group("goblin", 4, 7)),
        ("3 dire wolves 37hp −1", Group("dire wolf", 3, 37, -1)),
        ("2 Bargemen", Group("Bargeman", 2)),
        ("2 harpies", Group("harpy", 2)),
        ("2 witches", Group("witch", 2)),
        ("2 xorns", Group("xorn", 2)),
        ("1 octopus", Group("octopus")),
        ("Rex 2", Group("Rex 2")),
        ("T-800", Group("T-800")),
    ],
)
def test_a_typed_line(line, group):
    assert read_group(line) == group


@pytest.mark.parametrize("line", ["goblin × 0", "goblin 0 hp", "× 4"])
def test_a_line_that_adds_nobody_is_refused(line):
    with pytest.raises(Illegal):
        read_group(line)


def test_looks_change_at_a_half_and_at_a_quarter():
    seen = [looks(20, damage) for damage in (0, 1, 9, 10, 14, 15, 19, 20)]
    assert [each.label for each in seen] == [
        "Unhurt",
        *["Hurt"] * 2,
        *["Badly hurt"] * 2,
        *["Barely standing"] * 2,
        "Down",
    ]
    assert looks(None, 500) is Looks.HURT
