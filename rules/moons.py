"""Moons and their phases."""

from dataclasses import dataclass, replace

from rules.labels import Labelled

# Days are counted in millionths, so that rounding never skips or repeats a full moon.
_PARTS = 1_000_000


class Phase(Labelled):
    NEW = "new"
    WAXING_CRESCENT = "waxing_crescent"
    FIRST_QUARTER = "first_quarter"
    WAXING_GIBBOUS = "waxing_gibbous"
    FULL = "full"
    WANING_GIBBOUS = "waning_gibbous"
    LAST_QUARTER = "last_quarter"
    WANING_CRESCENT = "waning_crescent"

    @property
    def lasts_a_day(self) -> bool:
        return _PHASES.index(self) % 2 == 0


_PHASES = list(Phase)


@dataclass(frozen=True)
class Moon:
    """Each method takes a day as `Years.count` gives it."""

    name: str
    # The days from one new moon to the next. At least 4, so that each quarter has a day.
    cycle: float
    # Its age at the start of year 1.
    start: float = 0

    def age(self, count: int) -> float:
        """The days since it was new, as this day begins."""
        return self._age(count) / _PARTS

    def aged(self, age: float, count: int) -> Moon:
        """The same moon, moved so that it has this age on this day."""
        return replace(self, start=(round(age * _PARTS) - count * _PARTS) % self._cycle / _PARTS)

    def phase(self, count: int) -> Phase:
        """It is new, full or at a quarter only on the day in which that moment falls."""
        age = self._age(count)
        quarter = -(-4 * age // self._cycle)
        today = quarter * self._cycle < 4 * (age + _PARTS)
        return _PHASES[(2 * quarter - (not today)) % len(_PHASES)]

    @property
    def _cycle(self) -> int:
        return round(self.cycle * _PARTS)

    def _age(self, count: int) -> int:
        return (round(self.start * _PARTS) + count * _PARTS) % self._cycle
