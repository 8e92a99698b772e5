"""Sources of dice rolls. A rule is given one, and cannot tell typed rolls from random ones."""

from collections.abc import Iterable
from typing import Protocol

from rules.steps import Illegal


class Dice(Protocol):
    def roll(self, sides: int) -> int: ...


class TypedDice:
    """Faces that somebody rolled at the table and typed into `field`."""

    def __init__(self, faces: Iterable[int], field: str = "faces") -> None:
        self._faces = iter(faces)
        self._field = field

    def roll(self, sides: int) -> int:
        face = next(self._faces, None)
        if face is None:
            raise Illegal(f"This needs another d{sides} than you typed.", self._field)
        if not 1 <= face <= sides:
            raise Illegal(f"A d{sides} shows 1 to {sides}, not {face}.", self._field)
        return face

    def finish(self) -> None:
        if next(self._faces, None) is not None:
            raise Illegal("You typed more dice than this roll uses.", self._field)
