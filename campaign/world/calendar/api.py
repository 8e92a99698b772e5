from typing import Any, TypedDict

from django.urls import path

from campaign.api.endpoints import Lookup, action_paths
from campaign.world.calendar import services
from campaign.world.calendar.player import KnownDate, known_date
from campaign.world.calendar.queries import today
from rules.calendar import Season


class CalendarDetail(TypedDict):
    today: KnownDate
    # Rises by one as each day passes, whatever the days are called.
    day_number: int
    # Null if the campaign does not track the time of day.
    time: str | None
    # All the minutes that have passed in the campaign.
    moment: int
    months: list[services.PlainMonth]
    seasons: dict[str, str]
    version: int


class Calendar(Lookup):
    """Today's date, and the year's months and seasons."""

    shape = CalendarDetail

    def look_up(self) -> dict[str, Any]:
        now = today(self.campaign)
        return {
            "today": known_date(now),
            "day_number": now.number,
            "time": now.time,
            "moment": now.moment,
            "months": list(map(vars, now.reckoning.months)),
            "seasons": {season.value: now.season_name(season) for season in Season},
            "version": len(now.calendar.reckonings),
        }


campaign_urls = [
    path("calendar/", Calendar.as_view(), name="calendar"),
    *action_paths("calendar/advance/", services.advance, "advance"),
    *action_paths("calendar/date/", services.set_date, "set-date"),
    *action_paths("calendar/months/", services.reshape, "months"),
]
