"""The dice that an action rolls. Every face is recorded in its journal entry."""

import secrets

from rules.dice import Dice


class NotRolled(Exception):
    """A preview stops at its first roll, because the real action would roll differently."""


class FairDice:
    def roll(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1


class NoDice:
    def roll(self, sides: int) -> int:
        raise NotRolled(sides)


class LoggedDice:
    def __init__(self, source: Dice, log: list[dict[str, int]], *, typed: bool) -> None:
        self._source = source
        self._log = log
        self._typed = typed

    def roll(self, sides: int) -> int:
        face = self._source.roll(sides)
        self._log.append({"sides": sides, "face": face, "typed": self._typed})
        return face
