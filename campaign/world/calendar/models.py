from dataclasses import asdict
from typing import Annotated, Any, NotRequired, TypedDict

from django.db import models
from msgspec import Meta

from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import GameRow
from campaign.world.calendar.shapes import month_of, plain_month
from rules import reshaping as limits
from rules.calendar import Epoch, Reckoning
from rules.moons import Moon
from rules.years import Leap, Season

SEASON_CHOICES = choices_of(Season)
_NUMBERS = ("since", "year", "month", "day", "month_number", "first_weekday")


class Clock(GameRow):
    """Today's date. A campaign has no row until the GM first changes its calendar."""

    day = models.BigIntegerField()
    # See `GameDate` for these two.
    minute = models.PositiveSmallIntegerField(null=True, blank=True)
    moment = models.BigIntegerField(default=0)
    # Today's label, so that dating a journal entry need not load the months.
    date = models.CharField(max_length=80)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign"], name="clock_once")]


LeapDays = Annotated[int, Meta(ge=0, le=limits.MOST_LEAP_DAYS)]
LeapPeriod = Annotated[int, Meta(ge=0, le=limits.LONGEST_LEAP)]


class StoredFestival(TypedDict):
    name: str
    days: Annotated[int, Meta(ge=0, le=limits.LONGEST_FESTIVAL)]
    leap_days: LeapDays
    in_week: bool


class StoredMonth(TypedDict):
    name: str
    days: Annotated[int, Meta(ge=1, le=limits.LONGEST_MONTH)]
    season: Season
    leap_days: NotRequired[LeapDays]
    festivals: NotRequired[Annotated[list[StoredFestival], Meta(max_length=limits.MOST_FESTIVALS)]]


class StoredLeap(TypedDict, total=False):
    every: LeapPeriod
    except_every: LeapPeriod
    unless_every: LeapPeriod


class StoredEpoch(TypedDict):
    name: str
    first_year: int


class StoredMoon(TypedDict):
    name: str
    cycle: Annotated[float, Meta(ge=limits.SHORTEST_CYCLE, le=limits.LONGEST_CYCLE)]
    start: Annotated[float, Meta(ge=0, le=limits.LONGEST_CYCLE)]


class Era(GameRow):
    """A stored `Reckoning`. It is never edited: a change to the calendar adds a new one.

    What a GM calls an era is one of its `epochs`.
    """

    months = models.JSONField()
    season_names = models.JSONField()
    since = models.BigIntegerField()
    year = models.IntegerField()
    month = models.IntegerField()
    day = models.IntegerField()
    month_number = models.BigIntegerField()
    leap = models.JSONField(default=dict, blank=True)
    weekdays = models.JSONField(default=list, blank=True)
    first_weekday = models.PositiveSmallIntegerField(default=0)
    epochs = models.JSONField(default=list, blank=True)
    moons = models.JSONField(default=list, blank=True)

    shapes = {
        "months": Annotated[list[StoredMonth], Meta(min_length=1, max_length=limits.MOST_MONTHS)],
        "season_names": tuple[str, str, str, str],
        "leap": StoredLeap,
        "weekdays": Annotated[list[str], Meta(max_length=limits.MOST_WEEKDAYS)],
        "epochs": Annotated[list[StoredEpoch], Meta(max_length=limits.MOST_EPOCHS)],
        "moons": Annotated[list[StoredMoon], Meta(max_length=limits.MOST_MOONS)],
    }

    @property
    def reckoning(self) -> Reckoning:
        return Reckoning(
            **{name: getattr(self, name) for name in _NUMBERS},
            months=tuple(map(month_of, self.months)),
            season_names=tuple(self.season_names),
            leap=Leap(**self.leap),
            weekdays=tuple(self.weekdays),
            epochs=tuple(Epoch(**each) for each in self.epochs),
            moons=tuple(Moon(**each) for each in self.moons),
        )

    @staticmethod
    def fields_of(reckoning: Reckoning) -> dict[str, Any]:
        return {
            **{name: getattr(reckoning, name) for name in _NUMBERS},
            "months": [{**plain_month(m), "season": m.season.value} for m in reckoning.months],
            "season_names": [*reckoning.season_names],
            "leap": asdict(reckoning.leap),
            "weekdays": [*reckoning.weekdays],
            "epochs": list(map(asdict, reckoning.epochs)),
            "moons": list(map(asdict, reckoning.moons)),
        }
