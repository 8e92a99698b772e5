"""The dice source of an action, which writes down every face."""

import secrets

from rules.dice import Dice


class NotRolled(Exception):
    """A preview reached a roll. It stops there, or it would tell the future."""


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
