"""Changes to the calendar. Each gives a `Reckoning` that starts today, so no day number moves."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from rules.calendar import LAST_YEAR, Epoch, GameDate, Reckoning
from rules.moons import Moon
from rules.steps import Illegal
from rules.years import Leap, Month, Season

MOST_MONTHS = 60
LONGEST_MONTH = 1_000
LONGEST_NAME = 40
# After any one month.
MOST_FESTIVALS = 10
LONGEST_FESTIVAL = 100
MOST_LEAP_DAYS = 100
LONGEST_LEAP = 10_000
MOST_WEEKDAYS = 20
MOST_EPOCHS = 50
# With the longest month, a date still fits the 80 characters in which it is stored.
LONGEST_EPOCH_NAME = 24
MOST_MOONS = 12
SHORTEST_CYCLE, LONGEST_CYCLE = 4, 10_000

# The Gregorian calendar, with the seasons of the north. Its year 1 began on a Monday.
REAL_WORLD = Reckoning(
    months=(
        Month("January", 31, Season.WINTER),
        Month("February", 28, Season.WINTER, leap_days=1),
        Month("March", 31, Season.SPRING),
        Month("April", 30, Season.SPRING),
        Month("May", 31, Season.SPRING),
        Month("June", 30, Season.SUMMER),
        Month("July", 31, Season.SUMMER),
        Month("August", 31, Season.SUMMER),
        Month("September", 30, Season.AUTUMN),
        Month("October", 31, Season.AUTUMN),
        Month("November", 30, Season.AUTUMN),
        Month("December", 31, Season.WINTER),
    ),
    leap=Leap(4, 100, 400),
    weekdays=("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    # The mean lunar month, counted from the mean new moon of 6 January 2000, at 14:20 UTC.
    moons=(Moon("The Moon", 29.530589).aged(-0.598, 730_124),),
)


def redated(today: GameDate, year: int, month: int, day: int) -> Reckoning:
    """Give today another date, with the weekday and the moons of that date. No time passes."""
    old = today.reckoning
    old.check_date(year, month, day)
    number = old.month_number + old.months_to(year, month)
    return replace(old, since=today.number, year=year, month=month, day=day, month_number=number)


def reshaped(today: GameDate, shape: Reckoning) -> Reckoning:
    """Adopt this shape. Today keeps its month, by name or position, and its day if it fits."""
    _check(shape)
    names = [month.name.casefold() for month in shape.months]
    ours = today.in_month.name.casefold()
    month = names.index(ours) + 1 if ours in names else min(today.month, len(names))
    day = min(today.day, shape.years.month_length(today.year, month))
    anchor = replace(shape, since=today.number, month_number=today.month_number)
    return replace(anchor, year=today.year, month=month, day=day)


def with_weekday(reckoning: Reckoning, name: str) -> Reckoning:
    """Turn the week, so that its first day, or else the next that is in the week, has this name."""
    names = [each.casefold() for each in reckoning.weekdays]
    if name.casefold() not in names:
        raise Illegal(f"No day of the week is called {name[:LONGEST_NAME]}.", "weekday")
    passed = reckoning.weeks.count(reckoning.year, reckoning.month, reckoning.day)
    return replace(reckoning, first_weekday=(names.index(name.casefold()) - passed) % len(names))


def _check(shape: Reckoning) -> None:
    _check_months(shape.months, shape.leap)
    _check_leap(shape.leap)
    for season, name in zip(Season, shape.season_names, strict=True):
        _check_names([(name, f"seasons.{season}")], "seasons")
    _check_list(shape.weekdays, MOST_WEEKDAYS, "weekdays")
    _check_list([moon.name for moon in shape.moons], MOST_MOONS, "moons")
    for moon in shape.moons:
        if not SHORTEST_CYCLE <= moon.cycle <= LONGEST_CYCLE:
            raise Illegal(f"A moon's cycle is {SHORTEST_CYCLE} to {LONGEST_CYCLE:,} days.", "moons")
    _check_epochs(shape.epochs)


def _check_months(months: tuple[Month, ...], leap: Leap) -> None:
    if not 1 <= len(months) <= MOST_MONTHS:
        raise Illegal(f"A year has 1 to {MOST_MONTHS} months.", "months")
    _check_names(((m.name, f"months.{n}.name") for n, m in enumerate(months)), "months")
    for place, month in enumerate(months):
        if not 1 <= month.days <= LONGEST_MONTH:
            raise Illegal(f"A month has 1 to {LONGEST_MONTH:,} days.", f"months.{place}.days")
        field = f"months.{place}.festivals"
        if len(month.festivals) > MOST_FESTIVALS:
            raise Illegal(f"At most {MOST_FESTIVALS} festivals can follow one month.", field)
        for each in month.festivals:
            _check_names([(each.name, field)], "festivals")
            if not (0 <= each.days <= LONGEST_FESTIVAL and (each.days or each.leap_days)):
                raise Illegal(f"A festival has 1 to {LONGEST_FESTIVAL} days.", field)
        for extra in (month.leap_days, *(each.leap_days for each in month.festivals)):
            if not 0 <= extra <= MOST_LEAP_DAYS:
                raise Illegal(f"Add 0 to {MOST_LEAP_DAYS} leap days.", f"months.{place}.leap_days")
            if extra and not leap.every:
                raise Illegal("Your year has leap days. Say how often a leap year comes.", "leap")


def _check_leap(leap: Leap) -> None:
    periods = leap.every, leap.except_every, leap.unless_every
    if not all(0 <= period <= LONGEST_LEAP for period in periods):
        raise Illegal(f"A leap rule counts up to {LONGEST_LEAP:,} years.", "leap")
    for shorter, longer in pairwise(periods):
        if longer and not (0 < shorter < longer and longer % shorter == 0):
            rule = "Each number of a leap rule is a larger multiple of the one before"
            raise Illegal(f"{rule}, as with 4, 100 and 400.", "leap")


def _check_epochs(epochs: tuple[Epoch, ...]) -> None:
    _check_list([each.name for each in epochs], MOST_EPOCHS, "eras", LONGEST_EPOCH_NAME)
    if any(abs(each.first_year) > LAST_YEAR for each in epochs):
        raise Illegal(f"A year is from −{LAST_YEAR:,} to {LAST_YEAR:,}.", "eras")
    for earlier, later in pairwise(epochs):
        if later.first_year <= earlier.first_year:
            raise Illegal(f"{later.name} must begin after {earlier.name} does.", "eras")


def _check_list(names: Sequence[str], most: int, field: str, longest: int = LONGEST_NAME) -> None:
    if len(names) > most:
        raise Illegal(f"A calendar has at most {most} {field}.", field)
    _check_names(((name, field) for name in names), field, longest)


def _check_names(named: Iterable[tuple[str, str]], what: str, longest: int = LONGEST_NAME) -> None:
    """Each name comes with the field that it was typed in."""
    seen = set()
    for name, field in named:
        if not 1 <= len(name) <= longest:
            raise Illegal(f"Give a name of 1 to {longest} characters.", field)
        if name.casefold() in seen:
            raise Illegal(f"Two {what} are called {name}.", field)
        seen.add(name.casefold())
