from typing import Annotated, Any, TypedDict

from django.db import models
from msgspec import Meta

from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import GameRow
from rules.calendar import LONGEST_MONTH, MOST_MONTHS, Month, Reckoning, Season

SEASON_CHOICES = choices_of(Season)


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


class PlainMonth(TypedDict):
    name: str
    days: Annotated[int, Meta(ge=1, le=LONGEST_MONTH)]
    season: Season


class Era(GameRow):
    """A stored `Reckoning`. It is never edited: a change to the calendar adds a new one."""

    months = models.JSONField()
    season_names = models.JSONField()
    since = models.BigIntegerField()
    year = models.IntegerField()
    month = models.IntegerField()
    day = models.IntegerField()
    month_number = models.BigIntegerField()

    shapes = {
        "months": Annotated[list[PlainMonth], Meta(min_length=1, max_length=MOST_MONTHS)],
        "season_names": tuple[str, str, str, str],
    }

    @property
    def reckoning(self) -> Reckoning:
        months = tuple(Month(m["name"], m["days"], Season(m["season"])) for m in self.months)
        anchor = self.since, self.year, self.month, self.day, self.month_number
        return Reckoning(months, tuple(self.season_names), *anchor)

    @staticmethod
    def fields_of(reckoning: Reckoning) -> dict[str, Any]:
        months = [{**vars(month), "season": month.season.value} for month in reckoning.months]
        return {**vars(reckoning), "months": months, "season_names": [*reckoning.season_names]}
