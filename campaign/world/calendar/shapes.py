"""The parts of a calendar as plain values, which the API takes and gives."""

from typing import Annotated, NotRequired, TypedDict

from campaign.core.journal.arguments import Ask
from campaign.core.rows.names import tidy
from rules.calendar import GameDate
from rules.reshaping import MOST_FESTIVALS
from rules.years import Festival, Month, Season

LeapDays = Annotated[int, Ask(help="The days that it gains in a leap year.")]


class PlainFestival(TypedDict):
    name: str
    days: int
    leap_days: NotRequired[LeapDays]
    in_week: NotRequired[Annotated[bool, Ask(help="False gives its days no weekday.")]]


class PlainMonth(TypedDict):
    name: str
    days: int
    season: Season
    leap_days: NotRequired[LeapDays]
    festivals: NotRequired[
        Annotated[list[PlainFestival], Ask(help="Those that follow it.", most=MOST_FESTIVALS)]
    ]


class SeasonNames(TypedDict, total=False):
    spring: str
    summer: str
    autumn: str
    winter: str


class LeapRule(TypedDict, total=False):
    every: int
    except_every: int
    unless_every: int


class PlainEra(TypedDict):
    name: str
    first_year: int


class PlainMoon(TypedDict):
    name: str
    cycle: Annotated[float, Ask(help="The days from one new moon to the next.")]
    age: NotRequired[Annotated[float, Ask(help="The days since it was new, as of today.")]]


def month_of(plain: PlainMonth) -> Month:
    festivals = tuple(
        Festival(tidy(f["name"]), f["days"], f.get("leap_days", 0), f.get("in_week", True))
        for f in plain.get("festivals", ())
    )
    season, leap_days = Season(plain["season"]), plain.get("leap_days", 0)
    return Month(tidy(plain["name"]), plain["days"], season, leap_days, festivals)


def plain_month(month: Month) -> PlainMonth:
    plain = PlainMonth(name=month.name, days=month.days, season=month.season)
    if month.leap_days:
        plain["leap_days"] = month.leap_days
    if month.festivals:
        plain["festivals"] = [
            PlainFestival(name=f.name, days=f.days, leap_days=f.leap_days, in_week=f.in_week)
            for f in month.festivals
        ]
    return plain


def plain_moons(date: GameDate) -> list[PlainMoon]:
    count = date.number - date.reckoning.origin
    return [
        PlainMoon(name=moon.name, cycle=moon.cycle, age=round(moon.age(count), 1))
        for moon in date.reckoning.moons
    ]
