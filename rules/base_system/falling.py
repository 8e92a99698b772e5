"""Falling damage."""

from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Dice
from rules.steps import Illegal, Ruling, Step, counted

SHORT_FALL, METRES_PER_DIE, SIDES = 3, 5, 10
LONGEST_FALL, MOST_GRAVITY = 5_000, 100


@dataclass(frozen=True)
class Fall:
    """All that is known before the dice."""

    metres: float
    dice: int
    flat: int
    gravity: Fraction
    extra: int


@dataclass(frozen=True)
class Landing:
    damage: int
    # One of each for every ten that was rolled.
    breaking: int
    critical: int
    faces: tuple[int, ...]


def measure(
    metres: float, *, controlled: bool = False, gravity: float = 1, extra: int = 0
) -> Ruling[Fall]:
    """Work out which dice a fall rolls. `extra` is added damage for what they land on."""
    if not 0 <= metres <= LONGEST_FALL:
        raise Illegal(f"A fall is from 0 to {LONGEST_FALL:,} metres.", "metres")
    if not 0 <= gravity <= MOST_GRAVITY:
        raise Illegal(f"Gravity is from 0 to {MOST_GRAVITY} times Earth's.", "gravity")
    dice = flat = 0
    if metres > SHORT_FALL:
        dice = max(1, int(metres // METRES_PER_DIE))
        rule = "the least for a fall of over 3 m" if metres < 5 else "one for every full 5 m"
        step = Step(f"{metres:g} m rolls {dice:,}d10: {rule}.", house=metres % METRES_PER_DIE > 0)
    elif metres < 1 or controlled:
        step = Step("Under 1 m, or a controlled drop of up to 3 m, does no damage.", house=True)
    else:
        flat, step = 1, Step("An uncontrolled fall of 1 to 3 m does 1 point, with no dice.")
    return Ruling(Fall(metres, dice, flat, Fraction(str(gravity)), extra), (step,))


def check_typed(fall: Fall, typed: int) -> None:
    if typed != fall.dice:
        rolls = f"{fall.dice:,}d10" if fall.dice else "no dice"
        rule = "over 3 m, it is a d10 for every full 5 m and at least one"
        raise Illegal(f"A fall of {fall.metres:g} m rolls {rolls}, not {typed}: {rule}.", "faces")


def land(fall: Fall, dice: Dice) -> Ruling[Landing]:
    faces = tuple(dice.roll(SIDES) for _ in range(fall.dice))
    total, tens = sum(faces) + fall.flat, faces.count(SIDES)
    steps = [Step(f"Rolled {' + '.join(map(str, faces))}: {total:,}.")] if faces else []
    if tens:
        each = "each adds 1 Breaking and 1 Critical Damage, even with Stamina left"
        steps.append(Step(f"{counted(tens, 'ten')}: {each}."))
    if fall.gravity != 1:
        total = int(total * fall.gravity)
        times = f"{float(fall.gravity):g}"
        steps.append(Step(f"× {times} for gravity, rounded down: {total:,}.", house=True))
    if fall.extra:
        steps.append(Step(f"{fall.extra:,} more for what they land on."))
    return Ruling(Landing(total + fall.extra, tens, tens, faces), tuple(steps))
