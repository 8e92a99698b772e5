"""Witness Probability: whether anybody saw a secret deed."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import ceil

from rules.dice import Dice
from rules.steps import Illegal, Ruling, Step, counted, signed

CAP = 95
PER_CREATURE = 5
MOST_CREATURES = 1_000_000


class Factor(StrEnum):
    """A line of the book's tables, and the percentage that it is worth."""

    label: str
    percent: int

    def __new__(cls, value: str, label: str = "", percent: int = 0) -> Factor:
        factor = str.__new__(cls, value)
        factor._value_, factor.label, factor.percent = value, label, percent
        return factor


class Scenario(Factor):
    DESOLATE_NIGHT = "desolate_night", "Desolate, night", 5
    DESOLATE_DAY = "desolate_day", "Desolate, day", 15
    SPARSE = "sparse", "1–5 nearby", 25
    POPULATED = "populated", "6–20 nearby", 50
    CROWDED = "crowded", "Over 20 nearby", 75


class TimeOfDay(Factor):
    NIGHT = "night", "Night", -10
    TWILIGHT = "twilight", "Twilight", -5
    DAY = "day", "Day", 0
    NOON = "noon", "Noon", 10


class Severity(Factor):
    MINOR = "minor", "Minor", 0
    MODERATE = "moderate", "Moderate", 10
    SEVERE = "severe", "Severe", 20


class Conduct(Factor):
    EVIDENCE = "evidence", "Leaves evidence", 15
    FLEEING = "fleeing", "Flees openly", 10
    NATURAL = "natural", "Acts naturally", -10
    DISGUISE = "disguise", "In disguise", -15


class KnownAs(Factor):
    UNKNOWN = "unknown", "Unknown", 0
    CRIMINAL = "criminal", "Known criminal", 10
    HERO = "hero", "Known hero", -10


@dataclass(frozen=True, slots=True)
class Circumstances:
    """The scenario alone sets the baseline. Each default adds nothing to it."""

    scenario: Scenario
    time: TimeOfDay = TimeOfDay.DAY
    severity: Severity = Severity.MINOR
    actions: frozenset[Conduct] = frozenset()
    creatures: int = 0
    reputation: KnownAs = KnownAs.UNKNOWN

    def __post_init__(self) -> None:
        check_creatures(self.creatures)


@dataclass(frozen=True, slots=True)
class Repeats:
    """The book multiplies for a repeat, but its formula is lost, and it names no floor."""

    multiplier: Fraction = Fraction(3, 2)
    floor: int = 1


@dataclass(frozen=True, slots=True)
class Sighting:
    roll: int
    witnessed: bool


def check_creatures(creatures: int) -> None:
    if not 0 <= creatures <= MOST_CREATURES:
        raise Illegal(f"Count from 0 to {MOST_CREATURES:,} creatures.", "creatures")


def probability(deed: Circumstances, earlier: int, repeats: Repeats) -> Ruling[int]:
    """The percentage to roll against, after `earlier` such deeds by one character in one place."""
    lines = modifiers(deed)
    total = plain_sum(deed)
    steps = [Step(f"{deed.scenario.label}: a baseline of {deed.scenario.percent}%.")]
    steps += [Step(f"{label}: {signed(percent)}.") for label, percent in lines]
    if lines:
        steps.append(Step(f"Together: {total:,}%.".replace("-", "−")))
    if total < repeats.floor:
        total = repeats.floor
        steps.append(Step(f"Raised to the minimum of {total}%.", house=True))
    if earlier:
        grown = _grown(total, earlier, repeats.multiplier)
        deeds = counted(earlier, "earlier deed")
        times = f"× {float(repeats.multiplier):g}{' for each' if earlier > 1 else ''}"
        comes_to = f"over {CAP}" if grown > CAP else grown
        text = f"{deeds} of this type here: {total:,} {times}, rounded up, is {comes_to}%."
        steps.append(Step(text, house=True))
        total = grown
    if total > CAP:
        total = CAP
        # The book caps only repeats.
        steps.append(Step(f"Capped at {CAP}%.", house=not earlier))
    steps.append(Step(f"Seen on a roll below {total}: the true odds are {odds(total)} in 100."))
    return Ruling(total, tuple(steps))


def plain_sum(deed: Circumstances) -> int:
    return deed.scenario.percent + sum(percent for _, percent in modifiers(deed))


def odds(figure: int) -> int:
    """How many faces of the d100 are below the figure."""
    return figure - 1


def roll(figure: int, dice: Dice) -> Ruling[Sighting]:
    """The deed is seen only if the roll is below the figure."""
    face = dice.roll(100)
    seen = face < figure
    text = f"{face} is below {figure}." if seen else f"{face} is not below {figure}."
    return Ruling(Sighting(face, seen), (Step(text),))


def fitting_scenario(deed: Circumstances) -> Scenario:
    """The book's two desolate rows differ in whether magical creatures are about."""
    if deed.scenario not in (Scenario.DESOLATE_NIGHT, Scenario.DESOLATE_DAY):
        return deed.scenario
    return Scenario.DESOLATE_DAY if deed.creatures else Scenario.DESOLATE_NIGHT


def modifiers(deed: Circumstances) -> list[tuple[str, int]]:
    """Each modifier that is not 0, and what it adds to the baseline."""
    actions = [conduct for conduct in Conduct if conduct in deed.actions]
    lines = [
        *((factor.label, factor.percent) for factor in (deed.time, *actions)),
        (f"{deed.severity.label} deed", deed.severity.percent),
        (counted(deed.creatures, "magical creature"), deed.creatures * PER_CREATURE),
        (deed.reputation.label, deed.reputation.percent),
    ]
    return [(label, percent) for label, percent in lines if percent]


def _grown(figure: int, earlier: int, multiplier: Fraction) -> int:
    """Multiply once for each earlier deed, stopping past the cap, and round up at the end."""
    exact = Fraction(figure)
    for _ in range(earlier if multiplier > 1 else 0):
        exact *= multiplier
        if exact > CAP:
            break
    return ceil(exact)
