"""The shape of a year: its months, the festivals between them, and which years are longer.

A festival belongs to the month before it, and its days are numbered on from that month's last.
So a date is always a year, a month and a day, and a festival starts no new month.
"""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from rules.labels import Labelled

# A year, a month's place in it, and a day of that month. The last two count from 1.
type Written = tuple[int, int, int]


class Season(Labelled):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"


@dataclass(frozen=True)
class Festival:
    name: str
    days: int
    # The days that it gains in a leap year.
    leap_days: int = 0
    # If not, its days have no weekday, and the week carries on after them.
    in_week: bool = True


@dataclass(frozen=True)
class Month:
    name: str
    days: int
    season: Season
    leap_days: int = 0
    # Those that follow it, in order.
    festivals: tuple[Festival, ...] = ()


@dataclass(frozen=True)
class Leap:
    """Every 4th year, except every 100th, unless it is a 400th. Each divides the next, or is 0."""

    every: int = 0
    except_every: int = 0
    unless_every: int = 0

    def before(self, year: int) -> int:
        """How many leap years there are from year 1 up to this one. Negative before year 1."""
        terms = (self.every, 1), (self.except_every, -1), (self.unless_every, 1)
        return sum(sign * ((year - 1) // period) for period, sign in terms if period)

    def holds(self, year: int) -> bool:
        return self.before(year + 1) > self.before(year)

    def after(self, year: int, times: int) -> int:
        """The first, second or later leap year after this year."""
        # An exception takes at most every second one.
        later = range(year + 1, year + 2 * self.every * times + 2)
        wanted = self.before(year + 1) + times
        return later[bisect_left(later, wanted, key=self.before)] - 1


@dataclass(frozen=True)
class Stretch:
    """A month's own days, or one festival's, in one kind of year."""

    month: int
    # 0 for the month itself, and then its festivals from 1.
    part: int
    name: str
    # The day of the month on which it starts.
    first: int
    days: int
    in_week: bool


@dataclass(frozen=True)
class Years:
    """Counts days from the start of year 1, by arithmetic and never a day or a year at a time."""

    months: tuple[Month, ...]
    leap: Leap
    # Whether the count passes over the days that are outside the week.
    weekdays_only: bool = False

    def stretches(self, year: int, month: int) -> tuple[Stretch, ...]:
        return self._stretches[self.leap.holds(year)][month - 1]

    def stretch_at(self, year: int, month: int, day: int) -> Stretch:
        return next(each for each in reversed(self.stretches(year, month)) if each.first <= day)

    def month_length(self, year: int, month: int) -> int:
        """With its festivals."""
        return sum(each.days for each in self.stretches(year, month))

    def length(self, *, leap: bool = False) -> int:
        return self._starts[leap][-1]

    def count(self, year: int, month: int, day: int) -> int:
        """The days before this date. One that does not exist stands for the next that does."""
        if month > len(self.months):
            return self._new_year(year + 1)
        leap = self.leap.holds(year)
        counted = self._counted(self._stretches[leap][month - 1])
        within = sum(max(0, min(each.days, day - each.first)) for each in counted)
        return self._new_year(year) + self._starts[leap][month - 1] + within

    def date(self, count: int) -> Written:
        """The date that has so many days before it."""
        least, most = sorted(count // self.length(leap=leap) + 1 for leap in (False, True))
        possible = range(least, most + 1)
        year = possible[bisect_right(possible, count, key=self._new_year) - 1]
        starts, left = self._starts[self.leap.holds(year)], count - self._new_year(year)
        month = bisect_right(starts, left)
        left -= starts[month - 1]
        for each in self._counted(self.stretches(year, month)):
            if left < each.days:
                break
            left -= each.days
        return year, month, each.first + left

    def _new_year(self, year: int) -> int:
        common = self.length()
        return (year - 1) * common + self.leap.before(year) * (self.length(leap=True) - common)

    def _counted(self, stretches: tuple[Stretch, ...]) -> list[Stretch]:
        return [each for each in stretches if each.in_week or not self.weekdays_only]

    @cached_property
    def _stretches(self) -> dict[bool, list[tuple[Stretch, ...]]]:
        return {
            leap: [_stretches_of(n, month, leap) for n, month in enumerate(self.months, 1)]
            for leap in (False, True)
        }

    @cached_property
    def _starts(self) -> dict[bool, list[int]]:
        """The days before each month, and then in the whole year."""
        return {
            leap: [0, *accumulate(sum(each.days for each in self._counted(m)) for m in months)]
            for leap, months in self._stretches.items()
        }


def _stretches_of(number: int, month: Month, leap: bool) -> tuple[Stretch, ...]:
    stretches, first = [], 1
    own = Festival(month.name, month.days, month.leap_days)
    for part, each in enumerate((own, *month.festivals)):
        days = each.days + leap * each.leap_days
        stretches.append(Stretch(number, part, each.name, first, days, each.in_week))
        first += days
    return tuple(stretches)
