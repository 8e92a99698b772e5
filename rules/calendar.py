"""The game calendar.

Time is a count of days that only rises. A `Reckoning` turns that count into dates, from the day on
which the GM adopted it. So changing the calendar alters no past date and no timer. The time of day
is tracked only once something needs it.
"""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from rules.moons import Moon, Phase
from rules.steps import Illegal, counted, listed
from rules.years import Leap, Month, Season, Stretch, Written, Years

FIRST_DAY = 1
HOUR = 60
DAY = 24 * HOUR
# What a clock reads until it is first set or moved.
NOON = 12 * HOUR
LAST_YEAR = 999_999
_NUMERALS = (
    *((1_000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L")),
    *((40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")),
)


_PLAIN_NAMES = {
    Season.SPRING: ("Thaw", "Seedtime", "Blossom"),
    Season.SUMMER: ("Meadow", "Highsun", "Haytime"),
    Season.AUTUMN: ("Harvest", "Vintage", "Leaffall"),
    Season.WINTER: ("Frost", "Midwinter", "Snowmelt"),
}
PLAIN_MONTHS = tuple(Month(n, 30, season) for season in Season for n in _PLAIN_NAMES[season])


@dataclass(frozen=True)
class Epoch:
    """A named era. Dates count their years from its first."""

    name: str
    first_year: int


@dataclass(frozen=True)
class Reckoning:
    """The shape of the calendar, and the date that it gives to day number `since`."""

    months: tuple[Month, ...] = PLAIN_MONTHS
    # What this world calls each `Season`, in order.
    season_names: tuple[str, ...] = tuple(season.label for season in Season)
    since: int = FIRST_DAY
    year: int = 1
    month: int = 1
    day: int = 1
    month_number: int = 1
    leap: Leap = field(default_factory=Leap)
    weekdays: tuple[str, ...] = ()
    # The place in the week, from 0, of the first day of year 1.
    first_weekday: int = 0
    # Oldest first.
    epochs: tuple[Epoch, ...] = ()
    moons: tuple[Moon, ...] = ()

    @cached_property
    def years(self) -> Years:
        return Years(self.months, self.leap)

    @cached_property
    def weeks(self) -> Years:
        return Years(self.months, self.leap, weekdays_only=True)

    @cached_property
    def origin(self) -> int:
        """The day number of the first day of year 1."""
        return self.since - self.years.count(self.year, self.month, self.day)

    def number_of(self, year: int, month: int, day: int) -> int:
        return self.origin + self.years.count(year, month, day)

    def written(self, number: int) -> Written:
        return self.years.date(number - self.origin)

    def date(self, number: int) -> GameDate:
        """As if this reckoning had always been in use."""
        return Calendar((self,)).date(number)

    def check_date(self, year: int, month: int, day: int) -> None:
        if abs(year) > LAST_YEAR:
            raise Illegal(f"A year is from −{LAST_YEAR:,} to {LAST_YEAR:,}.", "year")
        if not 1 <= month <= len(self.months):
            raise Illegal(f"The year's months are 1 to {len(self.months)}.", "month")
        name, days = self.months[month - 1].name, self.years.month_length(year, month)
        if not 1 <= day <= days:
            raise Illegal(f"There is no {day} {name}: its days are 1 to {days}.", "day")

    def year_name(self, year: int) -> str:
        epoch = next((each for each in reversed(self.epochs) if each.first_year <= year), None)
        return f"{year - epoch.first_year + 1} {epoch.name}" if epoch else f"year {year}"

    def months_to(self, year: int, month: int) -> int:
        return (year - self.year) * len(self.months) + month - self.month


@dataclass(frozen=True)
class Calendar:
    """Every reckoning that the campaign has had, oldest first."""

    reckonings: tuple[Reckoning, ...] = (Reckoning(),)

    def reckoning(self, number: int) -> Reckoning:
        begun = (each for each in reversed(self.reckonings) if each.since <= number)
        return next(begun, self.reckonings[0])

    def date(self, number: int) -> GameDate:
        reckoning = self.reckoning(number)
        year, month, day = reckoning.written(number)
        month_number = reckoning.month_number + reckoning.months_to(year, month)
        return GameDate(number, year, month, day, month_number, self)


@dataclass(frozen=True, order=True)
class GameDate:
    """Store `number` for a day or a timer, and `month_number` for a limit of once a month.

    For a timer of hours or minutes, store `moment`.
    """

    number: int
    year: int
    month: int
    day: int
    # The same for two days exactly when they fall in the same month of the same year.
    month_number: int
    calendar: Calendar = field(compare=False, repr=False)
    # Minutes since midnight, or None while no clock is kept.
    minute: int | None = field(default=None, compare=False)
    # All the minutes that have passed in the campaign. Setting the clock does not move it.
    moment: int = field(default=0, compare=False)

    def __str__(self) -> str:
        return self.label

    @property
    def reckoning(self) -> Reckoning:
        return self.calendar.reckoning(self.number)

    @property
    def in_month(self) -> Month:
        return self.reckoning.months[self.month - 1]

    @property
    def season(self) -> Season:
        return self.in_month.season

    @property
    def written(self) -> Written:
        return self.year, self.month, self.day

    @property
    def stretch(self) -> Stretch:
        """The month or the festival that it is named after."""
        return self.reckoning.years.stretch_at(*self.written)

    @property
    def short(self) -> str:
        within = self.stretch
        if within.part and within.days == 1:
            return within.name
        return f"{self.day - within.first + 1} {within.name}"

    @property
    def year_name(self) -> str:
        return self.reckoning.year_name(self.year)

    @property
    def label(self) -> str:
        return f"{self.short}, {self.year_name}"

    @property
    def weekday(self) -> str | None:
        return self.next_weekday if self.stretch.in_week else None

    @property
    def next_weekday(self) -> str | None:
        """Its own or, if it is outside the week, that of the next day that has one."""
        reckoning = self.reckoning
        place = reckoning.first_weekday + reckoning.weeks.count(*self.written)
        return reckoning.weekdays[place % len(reckoning.weekdays)] if reckoning.weekdays else None

    @property
    def moons(self) -> list[tuple[Moon, Phase]]:
        count = self.number - self.reckoning.origin
        return [(moon, moon.phase(count)) for moon in self.reckoning.moons]

    @property
    def time(self) -> str | None:
        return time_of(self.minute)

    @property
    def in_full(self) -> str:
        return f"{self.label}, {self.time}" if self.time else self.label

    @property
    def since_midnight(self) -> int:
        return NOON if self.minute is None else self.minute

    def season_name(self, season: Season | None = None) -> str:
        """What this world calls a season; by default, this day's."""
        return self.reckoning.season_names[list(Season).index(season or self.season)]

    def on(self, number: int) -> GameDate:
        """The date of another day. A past day has the date that it had at the time."""
        moment = self.moment + (number - self.number) * DAY
        return replace(self.calendar.date(number), minute=self.minute, moment=moment)

    def later(self, minutes: int) -> GameDate:
        """The date this many minutes later. Part of a day starts tracking the time of day."""
        days, minute = divmod(self.since_midnight + minutes, DAY)
        shown = minute if minutes % DAY else self.minute
        return replace(self.plus(days), minute=shown, moment=self.moment + minutes)

    def plus(self, days: int) -> GameDate:
        return self.on(self.number + days)

    def next_month(self) -> GameDate:
        return self.plus(self.reckoning.years.month_length(self.year, self.month) - self.day + 1)

    def years_later(self, years: int) -> GameDate:
        return self.on(self.reckoning.number_of(self.year + years, self.month, self.day))

    def next_season(self, season: Season) -> GameDate | None:
        """The first day of the next month that falls in `season`, if the year has any."""
        date = self
        for _ in self.reckoning.months:
            date = date.next_month()
            if date.season == season:
                return date
        return None


def days_until(today: GameDate, year: int, month: int, day: int) -> int:
    """Negative for a date that has passed."""
    today.reckoning.check_date(year, month, day)
    return today.reckoning.number_of(year, month, day) - today.number


def time_of(minute: int | None) -> str | None:
    return None if minute is None else f"{minute // HOUR:02}:{minute % HOUR:02}"


def minute_of(time: str) -> int:
    found = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", time.strip())
    if not found:
        raise Illegal("Write a time from 00:00 to 23:59, such as 21:30.", "time")
    return int(found[1]) * HOUR + int(found[2])


def span(minutes: int) -> str:
    """A length of time in words: "2 days, 1 hour and 5 minutes"."""
    parts = {"day": minutes // DAY, "hour": minutes % DAY // HOUR, "minute": minutes % HOUR}
    return listed([counted(many, unit) for unit, many in parts.items() if many]) or "no time"


def act_name(number: int) -> str:
    """Acts are numbered as a play's are: "Act IV"."""
    numeral = ""
    for worth, letters in _NUMERALS:
        times, number = divmod(number, worth)
        numeral += letters * times
    return f"Act {numeral}"
