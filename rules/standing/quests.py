"""When a character may hand in a quest: once, or for a gathering quest once a month in season."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from rules.calendar import GameDate
from rules.years import Season


class Bar(StrEnum):
    """Why a quest is closed."""

    DONE = "done"
    DONE_THIS_MONTH = "done_this_month"
    OUT_OF_SEASON = "out_of_season"


@dataclass(frozen=True, slots=True)
class Closed:
    bar: Bar
    # None if it never reopens: it does not repeat, or the calendar has no month in its season.
    reopens: GameDate | None = None


def closed(season: Season | None, done: Collection[int], today: GameDate) -> Closed | None:
    """Only a gathering quest has a `season`. `done` has the `month_number` of each completion."""
    if season is None:
        return Closed(Bar.DONE) if done else None
    if today.season == season and today.month_number not in done:
        return None
    reopens = today.next_season(season)
    # The GM can set the date back, to before a month in which it was handed in.
    while reopens and reopens.month_number in done:
        reopens = reopens.next_season(season)
    return Closed(Bar.DONE_THIS_MONTH if today.season == season else Bar.OUT_OF_SEASON, reopens)
