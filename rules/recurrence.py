"""The days on which something falls, once or again and again."""

from dataclasses import dataclass
from functools import cached_property

from rules.calendar import Reckoning
from rules.labels import Labelled
from rules.years import Stretch, Written

# For a calendar with no weekdays.
PLAIN_WEEK = 7


class Repeat(Labelled):
    ONCE = "once"
    DAILY = "daily"
    WEEKLY = "weekly"
    MONTHLY = "monthly"
    YEARLY = "yearly"


_UNITS = {
    Repeat.DAILY: "day",
    Repeat.WEEKLY: "week",
    Repeat.MONTHLY: "month",
    Repeat.YEARLY: "year",
}


@dataclass(frozen=True)
class Schedule:
    """Its times are numbered from 0. Finding one takes as long however far off it is."""

    reckoning: Reckoning
    start: Written
    repeat: Repeat = Repeat.ONCE
    # So many days, weeks, months or years apart.
    every: int = 1
    # With None, it never stops.
    times: int | None = None

    @property
    def in_words(self) -> str:
        """Empty for what happens once."""
        if self.repeat is Repeat.ONCE:
            return ""
        unit = "leap year" if self._leap_years_only else _UNITS[self.repeat]
        often = f"Every {unit}" if self.every == 1 else f"Every {self.every:,} {unit}s"
        return f"{often}, {self.times:,} time{'s' * (self.times > 1)}" if self.times else often

    def between(self, first: int, last: int) -> range:
        """The times that fall from one day number to another, both included."""
        return range(self._before(first), self._before(last + 1))

    def next_from(self, number: int) -> int | None:
        """The first day on which it falls, from this one on."""
        time = self._before(number)
        return None if time == self._most else self.day(time)

    def last_by(self, number: int) -> int | None:
        times = self._before(number + 1)
        return self.day(times - 1) if times else None

    def day(self, time: int) -> int:
        """The day number of one of its times."""
        reckoning, steps = self.reckoning, time * self.every
        year, month, day = self._start
        match self.repeat:
            case Repeat.ONCE | Repeat.DAILY:
                return self._first + steps
            case Repeat.WEEKLY:
                count = reckoning.weeks.count(*self._start) + steps * self._week
                return reckoning.number_of(*reckoning.weeks.date(count))
            case Repeat.MONTHLY if time:
                years, month = divmod(month - 1 + steps, len(reckoning.months))
                own = reckoning.years.stretches(year + years, month + 1)[0]
                return reckoning.number_of(year + years, month + 1, min(day, own.days))
            case Repeat.YEARLY if time:
                year = reckoning.leap.after(year, steps) if self._leap_years_only else year + steps
                same = reckoning.years.stretches(year, month)[self._stretch.part]
                within = min(day - self._stretch.first, same.days - 1)
                return reckoning.number_of(year, month, same.first + within)
        return self._first

    def _before(self, number: int) -> int:
        """How many of its times fall before this day."""
        if number <= self._first:
            return 0
        time = self._steps_to(number) // self.every
        times = time + (self.day(time) < number)
        return times if self._most is None else min(times, self._most)

    def _steps_to(self, number: int) -> int:
        """The days, weeks, months or years from its start to the one that holds this day."""
        reckoning, (year, month, _) = self.reckoning, self._start
        if self.repeat in (Repeat.ONCE, Repeat.DAILY):
            return number - self._first
        date = reckoning.written(number)
        if self.repeat is Repeat.WEEKLY:
            return (
                reckoning.weeks.count(*date) - reckoning.weeks.count(*self._start)
            ) // self._week
        if self.repeat is Repeat.MONTHLY:
            return (date[0] - year) * len(reckoning.months) + date[1] - month
        if self._leap_years_only:
            return reckoning.leap.before(date[0] + 1) - reckoning.leap.before(year + 1)
        return date[0] - year

    @cached_property
    def _first(self) -> int:
        return self.reckoning.number_of(*self.start)

    @cached_property
    def _start(self) -> Written:
        """`start` may be a date that a change to the calendar has taken away."""
        return self.reckoning.written(self._first)

    @cached_property
    def _stretch(self) -> Stretch:
        return self.reckoning.years.stretch_at(*self._start)

    @property
    def _leap_years_only(self) -> bool:
        if self.repeat is not Repeat.YEARLY or not (part := self._stretch.part):
            return False
        return not self.reckoning.months[self._stretch.month - 1].festivals[part - 1].days

    @property
    def _week(self) -> int:
        return len(self.reckoning.weekdays) or PLAIN_WEEK

    @property
    def _most(self) -> int | None:
        return 1 if self.repeat is Repeat.ONCE else self.times
