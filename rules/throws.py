"""Dice as a GM writes them: 2d6+1."""

import re
from dataclasses import astuple, dataclass
from fractions import Fraction

from rules.dice import Dice
from rules.steps import Illegal

MOST_DICE, MOST_SIDES, MOST_ADDED = 20, 100, 999
_WRITTEN = re.compile(r"([0-9]{0,3})d([0-9]{1,4})(?:\+([0-9]{1,4}))?|([0-9]{1,4})")


@dataclass(frozen=True)
class Throw:
    """A number of dice plus a fixed amount. Its total is always at least 1."""

    count: int
    sides: int
    plus: int = 0

    def __str__(self) -> str:
        dice = f"{self.count}d{self.sides}" if self.count else ""
        return "+".join(str(part) for part in (dice, self.plus) if part)

    @property
    def mean(self) -> Fraction:
        return Fraction(self.count * (self.sides + 1), 2) + self.plus

    def faces(self, dice: Dice) -> list[int]:
        return [dice.roll(self.sides) for _ in range(self.count)]

    def roll(self, dice: Dice) -> int:
        return sum(self.faces(dice)) + self.plus


def written(text: str) -> Throw | None:
    """None for what is neither dice nor a number. Each game has its own limits."""
    if not (found := _WRITTEN.fullmatch("".join(text.lower().split()))):
        return None
    count, sides = (int(found[1] or 1), int(found[2])) if found[2] else (0, 2)
    return Throw(count, sides, int(found[3] or found[4] or 0))


def throw_of(text: str, field: str) -> Throw | None:
    """None for an empty text."""
    if not text.strip():
        return None
    if not (throw := written(text)):
        raise Illegal("Write dice or a number, such as 2d6, 1d4+1 or 3.", field)
    count, sides, plus = astuple(throw)
    if count > MOST_DICE or not 2 <= sides <= MOST_SIDES or plus > MOST_ADDED or not count + plus:
        limits = f"up to {MOST_DICE} dice of 2 to {MOST_SIDES} sides, plus up to {MOST_ADDED}"
        raise Illegal(f"It must come to at least 1: {limits}.", field)
    return throw
