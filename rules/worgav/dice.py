"""The NPDX die. Face 1 is N and face X is P; the faces between are the body of the snake."""

import re
from fractions import Fraction
from typing import NamedTuple

from rules.dice import Dice
from rules.steps import Illegal, Ruling, Step

SIZES = (3, 4, 6, 8, 10, 12, 20, 100)
USUAL_DIE = 10
N = 1
# A fair NPD3 runs this long less than once in 10^18 rolls.
LONGEST_TAPE = 40

_WRITTEN = re.compile(r"[NP0-9\s,]+")
_FACE = re.compile(r"[NP]|[0-9]+")


class Tape(NamedTuple):
    """The faces of one roll, in order."""

    sides: int
    faces: tuple[int, ...]

    def __str__(self) -> str:
        return "".join(face_name(face, self.sides) for face in self.faces)

    @property
    def snake(self) -> Fraction:
        """Each N divides the stopping face by X. Each P adds X to it."""
        if self.faces[0] == N:
            return Fraction(self.faces[-1], self.sides ** (len(self.faces) - 1))
        return Fraction(sum(self.faces))

    @property
    def xp(self) -> int:
        """10 for each P, 1 for each N, and a body face's own value."""
        return sum(10 if face == self.sides else face for face in self.faces)

    @property
    def working(self) -> Step:
        *chain, stop = self.faces
        if not chain:
            return Step(f"The die shows {self}, so the score (the snake) is {stop}.")
        if chain[0] == N:
            sum_ = f"{stop} ÷ {self.sides ** len(chain):,}"
        else:
            sum_ = f"{sum(chain)} + {stop}"
        return Step(
            f"The dice show {self}, so the score (the snake) is {sum_} = {figure(self.snake)}."
        )


def face_name(face: int, sides: int = USUAL_DIE) -> str:
    return "N" if face == N else "P" if face == sides else str(face)


def figure(number: Fraction) -> str:
    """A snake or a Faith, as people write it: 14, 1.524, 0.005."""
    return f"{float(number):.4g}" if number < 1_000 else f"{float(number):,.0f}"


def check_size(sides: int) -> None:
    if sides not in SIZES:
        raise Illegal("An NPDX die has 3, 4, 6, 8, 10, 12, 20 or 100 faces.", "die")


def roll(dice: Dice, sides: int = USUAL_DIE) -> Tape:
    """An N or a P opens a chain, and the first different face ends it."""
    first = dice.roll(sides)
    if N < first < sides:
        return Tape(sides, (first,))
    faces = [first]
    while faces[-1] == first:
        if len(faces) == LONGEST_TAPE:
            raise Illegal(f"A chain of {LONGEST_TAPE} faces is too long. Roll again.")
        faces.append(dice.roll(sides))
    return Tape(sides, tuple(faces))


def read(text: str, sides: int = USUAL_DIE, field: str = "tape") -> Tape:
    """A tape as somebody typed it, such as `P4` or `n 5`. One that no die can roll is refused."""
    check_size(sides)
    written = text.upper()
    names = _FACE.findall(written)
    if not names or not _WRITTEN.fullmatch(written):
        raise Illegal("Type each face of the roll in order, such as 7, N5 or P4.", field)
    if len(names) > LONGEST_TAPE:
        raise Illegal(f"A roll is at most {LONGEST_TAPE} faces long.", field)
    tape = Tape(sides, tuple(_face(name, sides, field) for name in names))

    first = tape.faces[0]
    if N < first < sides:
        if len(names) > 1:
            raise Illegal(f"A number ends the roll, so nothing follows the {first}.", field)
        return tape
    stop = next((place for place, face in enumerate(tape.faces) if face != first), None)
    if stop is None:
        raise Illegal(f"{names[0]} is rolled again until another face ends the chain.", field)
    if stop < len(names) - 1:
        ended = Tape(sides, tape.faces[: stop + 1])
        raise Illegal(f"The first different face ends a chain, so nothing follows {ended}.", field)
    return tape


def _face(name: str, sides: int, field: str) -> int:
    if name in "NP":
        return N if name == "N" else sides
    if len(name) > 3 or not N < int(name) < sides:
        body = f"2 to {sides - 1}" if sides > 3 else "2"
        rule = f"An NPD{sides} shows N (its 1), {body} and P (its {sides})"
        raise Illegal(f"{rule}, so it cannot show {name[:10]}.", field)
    return int(name)


def picklist_die(entries: int) -> int:
    if not 2 <= entries <= SIZES[-1]:
        raise Illegal(f"A picklist has 2 to {SIZES[-1]} entries.", "entries")
    return next(sides for sides in SIZES if sides >= entries)


def pick(dice: Dice, entries: int) -> Ruling[int]:
    """A place in a list, from 1. N takes the first entry and P the last; the body has the rest."""
    sides = picklist_die(entries)
    steps = [Step(f"A list of {entries} is rolled on an NPD{sides}.")]
    # The emptiest die, 21 entries on an NPD100, misses this often less than once in 10^20 picks.
    for _ in range(200):
        face = dice.roll(sides)
        if face < entries or face == sides:
            place = min(face, entries)
            steps.append(Step(f"{face_name(face, sides)} picks entry {place}."))
            return Ruling(place, tuple(steps))
        steps.append(Step(f"{face} has no entry, and is rolled again.", house=True))
    raise Illegal("The die keeps missing the list. Roll again.")
