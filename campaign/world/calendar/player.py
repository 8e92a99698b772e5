from typing import TypedDict

from campaign.core.players.sections import SECTIONS, Change, TableSection
from campaign.world.calendar.models import Clock, Era
from campaign.world.calendar.queries import today
from rules.calendar import GameDate, Season


class KnownDate(TypedDict):
    label: str
    year: int
    month: int
    day: int
    season: Season
    season_name: str


def known_date(date: GameDate) -> KnownDate:
    return KnownDate(
        label=date.label,
        year=date.year,
        month=date.month,
        day=date.day,
        season=date.season,
        season_name=date.season_name(),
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
    )
)
