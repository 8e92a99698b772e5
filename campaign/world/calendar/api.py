from dataclasses import asdict
from typing import Any, TypedDict

from django.urls import path

from campaign.api.endpoints import Lookup, action_paths
from campaign.world.calendar import services, shapes
from campaign.world.calendar.player import KnownDate, known_date
from campaign.world.calendar.queries import today
from rules.years import Season


class CalendarDetail(TypedDict):
    today: KnownDate
    # Rises by one as each day passes, whatever the days are called.
    day_number: int
    # Null if the campaign does not track the time of day.
    time: str | None
    # All the minutes that have passed in the campaign.
    moment: int
    months: list[shapes.PlainMonth]
    seasons: dict[str, str]
    leap: shapes.LeapRule
    weekdays: list[str]
    eras: list[shapes.PlainEra]
    moons: list[shapes.PlainMoon]
    version: int


class Calendar(Lookup):
    """Today's date, and the shape of the calendar."""

    shape = CalendarDetail

    def look_up(self) -> dict[str, Any]:
        now = today(self.campaign)
        return {
            "today": known_date(now),
            "day_number": now.number,
            "time": now.time,
            "moment": now.moment,
            "months": list(map(shapes.plain_month, now.reckoning.months)),
            "seasons": {season.value: now.season_name(season) for season in Season},
            "leap": asdict(now.reckoning.leap),
            "weekdays": list(now.reckoning.weekdays),
            "eras": list(map(asdict, now.reckoning.epochs)),
            "moons": shapes.plain_moons(now),
            "version": len(now.calendar.reckonings),
        }


campaign_urls = [
    path("calendar/", Calendar.as_view(), name="calendar"),
    *action_paths("calendar/advance/", services.advance, "advance"),
    *action_paths("calendar/date/", services.set_date, "set-date"),
    *action_paths("calendar/months/", services.reshape, "months"),
    *action_paths("calendar/real-world/", services.use_real_world, "real-world"),
]
