"""XP that is earned with time, by idle and retired characters and by NPCs."""

from dataclasses import dataclass

from rules.calendar import GameDate
from rules.labels import Labelled
from rules.steps import Illegal

IDLE_XP = 1
MOST_MONTHLY, MOST_YEARLY, MOST_YEARS = 100, 1_000, 10_000


class Ambition(Labelled):
    LOW = "low"
    MODERATE = "moderate"
    HIGH = "high"


class Pastime(Labelled):
    ADVENTURING = "adventuring"
    IDLE = "idle"
    RETIRED = "retired"


@dataclass(frozen=True)
class YearlyXp:
    """XP per year at each ambition. The book's chart is lost; these follow its 1 XP a month."""

    low: int = 6
    moderate: int = 12
    high: int = 24

    def at(self, ambition: str) -> int:
        return int(getattr(self, ambition))


def check_pastime(pastime: Pastime, monthly: int, ambition: Ambition) -> None:
    if pastime is Pastime.RETIRED and ambition is Ambition.LOW:
        raise Illegal("A retired character must have Moderate or High Ambition.", "ambition")
    if not 1 <= monthly <= MOST_MONTHLY:
        raise Illegal(f"An idle month is worth 1 to {MOST_MONTHLY} XP.", "monthly")


def lifetime(years: int, yearly: int) -> int:
    if not 0 <= years <= MOST_YEARS:
        raise Illegal(f"Give 0 to {MOST_YEARS:,} years.", "years")
    return years * yearly


def whole_months(before: GameDate, after: GameDate, day: int = 1) -> int:
    """How many times this day of the month was reached. A shorter month uses its last day."""

    def reached(date: GameDate) -> int:
        own_days = date.reckoning.years.stretches(date.year, date.month)[0].days
        return date.month_number - (date.day < min(day, own_days))

    return max(0, reached(after) - reached(before))


def accrue(yearly: int, months: int, carried: int, today: GameDate) -> tuple[int, int]:
    """A year's XP spread over its months: the whole points, and the parts to carry forward."""
    return divmod(carried + yearly * months, len(today.reckoning.months))
