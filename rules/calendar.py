"""The game calendar.

Time is a count of days that only rises. A `Reckoning` turns that count into dates, from the day on
which the GM adopted it. So changing the calendar alters no past date and no timer. The time of day
is tracked only once something needs it.
"""

import re
from dataclasses import dataclass, field, replace

from rules.labels import Labelled
from rules.steps import Illegal, counted, listed

FIRST_DAY = 1
HOUR = 60
DAY = 24 * HOUR
# What a clock reads until it is first set or moved.
NOON = 12 * HOUR
MOST_MONTHS = 60
LONGEST_MONTH = 1_000
LONGEST_NAME = 40
LAST_YEAR = 999_999
_NUMERALS = (
    *((1_000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L")),
    *((40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")),
)


class Season(Labelled):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"


@dataclass(frozen=True)
class Month:
    name: str
    days: int
    season: Season


_PLAIN_NAMES = {
    Season.SPRING: ("Thaw", "Seedtime", "Blossom"),
    Season.SUMMER: ("Meadow", "Highsun", "Haytime"),
    Season.AUTUMN: ("Harvest", "Vintage", "Leaffall"),
    Season.WINTER: ("Frost", "Midwinter", "Snowmelt"),
}
PLAIN_MONTHS = tuple(Month(n, 30, season) for season in Season for n in _PLAIN_NAMES[season])


@dataclass(frozen=True)
class Reckoning:
    """The months of a year, and the date that they give to day number `since`."""

    months: tuple[Month, ...] = PLAIN_MONTHS
    # What this world calls each `Season`, in order.
    season_names: tuple[str, ...] = tuple(season.label for season in Season)
    since: int = FIRST_DAY
    year: int = 1
    month: int = 1
    day: int = 1
    month_number: int = 1

    @property
    def year_length(self) -> int:
        return sum(month.days for month in self.months)

    def days_to(self, year: int, month: int, day: int) -> int:
        """From day `since` to this date."""
        before, ours = (sum(m.days for m in self.months[: n - 1]) for n in (month, self.month))
        return (year - self.year) * self.year_length + before - ours + day - self.day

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
        new_year = reckoning.since + reckoning.days_to(reckoning.year, 1, 1)
        years, days = divmod(number - new_year, reckoning.year_length)
        year, month = reckoning.year + years, 1
        while days >= (length := reckoning.months[month - 1].days):
            days, month = days - length, month + 1
        month_number = reckoning.month_number + reckoning.months_to(year, month)
        return GameDate(number, year, month, days + 1, month_number, self)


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
    def short(self) -> str:
        return f"{self.day} {self.in_month.name}"

    @property
    def label(self) -> str:
        return f"{self.short}, year {self.year}"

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
        return self.plus(self.in_month.days - self.day + 1)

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
    reckoning = today.reckoning
    _check_date(reckoning.months, year, month, day)
    return reckoning.since + reckoning.days_to(year, month, day) - today.number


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


def redated(today: GameDate, year: int, month: int, day: int) -> Reckoning:
    """Give today another date. No time passes."""
    old = today.reckoning
    _check_date(old.months, year, month, day)
    number = old.month_number + old.months_to(year, month)
    return replace(old, since=today.number, year=year, month=month, day=day, month_number=number)


def reshaped(
    today: GameDate, months: tuple[Month, ...], season_names: tuple[str, ...]
) -> Reckoning:
    """Change the months. Today keeps its month, by name or position, and its day if it fits."""
    _check_months(months)
    for season, name in zip(Season, season_names, strict=True):
        _check_name(name, f"seasons.{season}")
    names = [month.name.casefold() for month in months]
    ours = today.in_month.name.casefold()
    month = names.index(ours) + 1 if ours in names else min(today.month, len(months))
    day = min(today.day, months[month - 1].days)
    return Reckoning(months, season_names, today.number, today.year, month, day, today.month_number)


def act_name(number: int) -> str:
    """Acts are numbered as a play's are: "Act IV"."""
    numeral = ""
    for worth, letters in _NUMERALS:
        times, number = divmod(number, worth)
        numeral += letters * times
    return f"Act {numeral}"


def _check_date(months: tuple[Month, ...], year: int, month: int, day: int) -> None:
    if abs(year) > LAST_YEAR:
        raise Illegal(f"A year is from −{LAST_YEAR:,} to {LAST_YEAR:,}.", "year")
    if not 1 <= month <= len(months):
        raise Illegal(f"The year's months are 1 to {len(months)}.", "month")
    named = months[month - 1]
    if not 1 <= day <= named.days:
        raise Illegal(f"There is no {day} {named.name}: its days are 1 to {named.days}.", "day")


def _check_months(months: tuple[Month, ...]) -> None:
    if not 1 <= len(months) <= MOST_MONTHS:
        raise Illegal(f"A year has 1 to {MOST_MONTHS} months.", "months")
    seen = set()
    for place, month in enumerate(months):
        _check_name(month.name, f"months.{place}.name")
        if month.name.casefold() in seen:
            raise Illegal(f"Two months are called {month.name}.", f"months.{place}.name")
        seen.add(month.name.casefold())
        if not 1 <= month.days <= LONGEST_MONTH:
            raise Illegal(f"A month has 1 to {LONGEST_MONTH:,} days.", f"months.{place}.days")


def _check_name(name: str, field: str) -> None:
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Illegal(f"Give a name of 1 to {LONGEST_NAME} characters.", field)
