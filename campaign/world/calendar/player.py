from typing import TypedDict

from campaign.core.players.sections import SECTIONS, Change, Tab, TableSection
from campaign.world.calendar.models import Clock, Era
from campaign.world.calendar.queries import today
from rules.calendar import GameDate
from rules.moons import Phase
from rules.years import Season


class KnownMoon(TypedDict):
    name: str
    phase: Phase


class KnownDate(TypedDict):
    label: str
    year: int
    month: int
    day: int
    season: Season
    season_name: str
    # Null if the calendar has no week, or this day is outside it.
    weekday: str | None
    moons: list[KnownMoon]


def known_date(date: GameDate) -> KnownDate:
    return KnownDate(
        label=date.label,
        year=date.year,
        month=date.month,
        day=date.day,
        season=date.season,
        season_name=date.season_name(),
        weekday=date.weekday,
        moons=[KnownMoon(name=moon.name, phase=phase) for moon, phase in date.moons],
    )


SECTIONS.add(
    TableSection(
        name="date",
        shape=KnownDate,
        template="player/world/calendar/date.html",
        watches=(Clock, Era),
        project=lambda campaign: known_date(today(campaign)),
        in_words=lambda old, new: [Change(f"The date is {new['label']}")],
        order=0,
        tab=Tab.NOW,
    )
)
