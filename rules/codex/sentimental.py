"""Sentimental Value. The accrual rules are lost; that each line accrues alone is not."""

from enum import StrEnum

from rules.labels import Labelled
from rules.steps import Illegal, Ruling, Step

MOST = 1_000_000


class Item(Labelled):
    WEAPON = "weapon"
    ARMOR = "armor"
    ACCESSORY = "accessory"

    @property
    def lines(self) -> tuple[Line, ...]:
        return (Line.CLASS, Line.PATH, Line.BRANCH) if self is Item.WEAPON else (Line.GROWTH,)


class Line(StrEnum):
    CLASS = "class"
    PATH = "path"
    BRANCH = "branch"
    GROWTH = "growth"

    @property
    def label(self) -> str:
        return "Growth" if self is Line.GROWTH else f"{self.value.title()} line"


def accrue(item: Item, line: Line, now: int, amount: int) -> Ruling[int]:
    """An amount below 0 takes some back."""
    if line not in item.lines:
        rule = "A Sentimental Weapon has a class, a path and a branch line"
        raise Illegal(f"{rule}; Armor and Accessories have their own growth instead.", "line")
    if not amount:
        raise Illegal("Give an amount other than 0.", "amount")
    if not 0 <= now + amount <= MOST:
        raise Illegal(f"A line holds from 0 to {MOST:,}, and this one has {now:,}.", "amount")
    alone = (Step("The other two lines do not move."),) if item is Item.WEAPON else ()
    return Ruling(now + amount, alone)
