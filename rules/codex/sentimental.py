"""Sentimental Value. The book's rates are lost, but it says that each line accrues separately."""

from enum import StrEnum

from rules.labels import Labelled
from rules.steps import Illegal, Ruling, Step

MOST = 1_000_000


class Item(Labelled):
    WEAPON = "weapon"
    ARMOR = "armor"
    ACCESSORY = "accessory"

    @property
    def lines(self) -> tuple[LineKind, ...]:
        return (
            (LineKind.CLASS, LineKind.PATH, LineKind.BRANCH)
            if self is Item.WEAPON
            else (LineKind.GROWTH,)
        )


class LineKind(StrEnum):
    CLASS = "class"
    PATH = "path"
    BRANCH = "branch"
    GROWTH = "growth"

    @property
    def label(self) -> str:
        return "Growth" if self is LineKind.GROWTH else f"{self.value.title()} line"


def accrue(item: Item, line: LineKind, now: int, amount: int) -> Ruling[int]:
    """An amount below 0 takes some back."""
    if line not in item.lines:
        rule = "A Sentimental Weapon has a class, a path and a branch line"
        raise Illegal(f"{rule}; Armor and Accessories have their own growth instead.", "line")
    if not amount:
        raise Illegal("Give an amount other than 0.", "amount")
    if not 0 <= now + amount <= MOST:
        raise Illegal(f"A line holds from 0 to {MOST:,}, and this one has {now:,}.", "amount")
    alone = (Step("The other two lines do not change."),) if item is Item.WEAPON else ()
    return Ruling(now + amount, alone)
