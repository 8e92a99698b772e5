"""Hazards in three layers, their severity, and how they travel.

A position is whole metres along the line of battle, and a speed is metres a second.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import ceil

from rules.labels import Labelled
from rules.steps import Illegal, Ruling, Step
from rules.worgav.bodies import KILOGRAM, STANDARD_HUMAN, Frame, Harm
from rules.worgav.combat import ROUND_SECONDS

FARTHEST = 1_000_000
LP50 = 6
# The percentage of standard humans that each Hazard Severity kills.
LETHALITY = {5: 10, LP50: 50, 7: 90}
# The LP50 radius of so many kilograms of TNT: the middle of the book's range for each.
TNT_RADII = {1: Fraction(2), 10: Fraction(9, 2), 100: Fraction(27, 2), 1_000: Fraction(35)}
LEAST_CUT, MOST_CUT, MOST_DRONE_CUT = 10, 90, 50


@dataclass(frozen=True)
class HazardRules:
    # Of a semi-lethal dose, the percentage that is real. The rest is shock.
    semi_lethal_real: int = 10
    # The shock, and as much fear, that a lethal dose brings on top, as a percentage of it.
    lethal_fright: int = 10


class HazardLayer(Labelled):
    DISORIENTING = "disorienting"
    SEMI_LETHAL = "semi_lethal"
    LETHAL = "lethal"

    @property
    def label(self) -> str:
        return self.replace("_", "-").capitalize()

    def mix(self, rules: HazardRules) -> Harm:
        if self is HazardLayer.DISORIENTING:
            return Harm(fear=50, confusion=50)
        if self is HazardLayer.SEMI_LETHAL:
            return Harm(rules.semi_lethal_real, 100 - rules.semi_lethal_real)
        return Harm(100, rules.lethal_fright, rules.lethal_fright)


def check_severity(severity: int) -> None:
    if severity not in LETHALITY:
        rule = "The book gives only severities 5, 6 and 7, which kill 10%, 50% and 90% of humans."
        raise Illegal(f"{rule} For any other, give the damage in grams.", "severity")


def check_tnt(kilograms: int | None) -> None:
    if kilograms is not None and kilograms not in TNT_RADII:
        raise Illegal("The book gives blasts only for 1, 10, 100 or 1,000 kg of TNT.", "tnt")


def check_cut(cut: int) -> None:
    if not LEAST_CUT <= cut <= MOST_CUT:
        raise Illegal(f"Disorientation cuts range by {LEAST_CUT} to {MOST_CUT}%.", "cut")


def cut_for(frame: Frame, cut: int) -> int:
    """Scales a person's cut of 10 to 90% down to a drone's 10 to 50%."""
    if frame.living:
        return cut
    return LEAST_CUT + (cut - LEAST_CUT) * (MOST_DRONE_CUT - LEAST_CUT) // (MOST_CUT - LEAST_CUT)


def dose(severity: int, frame: Frame) -> Ruling[Fraction]:
    """The grams at which a standard human fails Mortality as often as the severity says."""
    grams = Fraction(STANDARD_HUMAN * LETHALITY[severity], 100 * KILOGRAM)
    told = f"Severity {severity} does {grams} g, which kills {LETHALITY[severity]}% of humans."
    if frame.living or frame.mass <= STANDARD_HUMAN:
        return Ruling(grams, (Step(told, house=severity != LP50),))
    larger = Step(f"{told} A heavier thing takes more, in proportion.", house=True)
    return Ruling(grams * frame.mass / STANDARD_HUMAN, (larger,))


def anchored(intensity: float, anchors: Mapping[int, Decimal | None]) -> int:
    """The highest severity whose anchor this intensity reaches."""
    reached = [hs for hs, least in anchors.items() if least and intensity >= float(least)]
    if not reached:
        raise Illegal("That is below the lowest intensity in this hazard's row.", "intensity")
    return max(reached)


def blast(tnt: int, metres: int) -> int | None:
    """HS 6 out to the LP50 radius; 7 within half of it, and 5 within twice it."""
    radius = TNT_RADII[tnt]
    rings = {7: radius / 2, LP50: radius, 5: radius * 2}
    return next((severity for severity, reach in rings.items() if metres <= reach), None)


def moved(position: int, speed: int) -> int:
    return max(-FARTHEST, min(FARTHEST, position + speed * ROUND_SECONDS))


def gap(one: tuple[int, int], other: tuple[int, int]) -> int:
    """How near two stretches of the line come, each given by its ends."""
    return max(0, min(one) - max(other), min(other) - max(one))


def first_in_path(position: int, speed: int, marks: Iterable[int]) -> int | None:
    ahead = (mark for mark in marks if (mark - position) * speed > 0)
    return min(ahead, key=lambda mark: abs(mark - position), default=None)


def fly(position: int, speed: int, mark: int | None) -> tuple[int, int | None]:
    """A round of flight toward a mark: where it ends, and the second of any impact."""
    if mark is None:
        return moved(position, speed), None
    second = max(1, ceil(abs(mark - position) / abs(speed)))
    if second <= ROUND_SECONDS:
        return mark, second
    return moved(position, abs(speed) if mark > position else -abs(speed)), None
