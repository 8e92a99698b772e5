from typing import TypedDict

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, action_paths
from campaign.api.parsing import OneOf, StrictSerializer, serializer_of
from campaign.world.calendar import services
from campaign.world.calendar.player import KnownDate, known_date
from campaign.world.calendar.queries import today
from rules.calendar import MOST_MONTHS, Season


class Almanac(TypedDict):
    today: KnownDate
    # Rises by one as each day passes, whatever the days are called.
    day_number: int
    # Null while no clock is kept.
    time: str | None
    # All the minutes that have passed in the campaign.
    moment: int
    months: list[services.PlainMonth]
    seasons: dict[str, str]
    version: int


class Calendar(CampaignEndpoint):
    """Today's date, and the year's months and seasons."""

    shape = Almanac

    def get(self, request: Request, campaign: str) -> Response:
        self.parsed_query()
        now = today(self.campaign)
        return Response(
            {
                "today": known_date(now),
                "day_number": now.number,
                "time": now.time,
                "moment": now.moment,
                "months": list(map(vars, now.reckoning.months)),
                "seasons": {season.value: now.season_name(season) for season in Season},
                "version": len(now.calendar.reckonings),
            }
        )


class DateBody(StrictSerializer):
    year = serializers.IntegerField(required=False)
    month = serializers.IntegerField(required=False, help_text="Its place in the year, from 1.")
    day = serializers.IntegerField(required=False)
    time = serializers.CharField(required=False, allow_blank=True, help_text="Such as 21:30.")


class AdvanceBody(DateBody):
    days = serializers.IntegerField(required=False)
    hours = serializers.IntegerField(required=False)
    minutes = serializers.IntegerField(required=False)


class MonthBody(StrictSerializer):
    name = serializers.CharField()
    days = serializers.IntegerField()
    season = OneOf(Season)


SeasonsBody = serializer_of(
    "SeasonsBody", {season.value: serializers.CharField(required=False) for season in Season}
)


class MonthsBody(StrictSerializer):
    months = serializers.ListSerializer[MonthBody](child=MonthBody(), max_length=MOST_MONTHS)
    seasons = SeasonsBody(required=False)
    version = serializers.IntegerField(required=False)


class Advance(ActionEndpoint):
    service = services.advance
    body = AdvanceBody


class SetDate(ActionEndpoint):
    service = services.set_date
    body = DateBody


class Months(ActionEndpoint):
    service = services.reshape
    body = MonthsBody


campaign_urls = [
    path("calendar/", Calendar.as_view(), name="calendar"),
    *action_paths("calendar/advance/", Advance, "advance"),
    *action_paths("calendar/date/", SetDate, "set-date"),
    *action_paths("calendar/months/", Months, "months"),
]
