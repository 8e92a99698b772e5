"""The current game date, act and game session, which each journal entry records."""

from typing import NamedTuple

from django.db import connection

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.unit_of_work import UnitOfWork
from rules.calendar import FIRST_DAY, Calendar, time_of

# One statement, because every write and every view of the Table runs it.
_NOW = """
    SELECT
        coalesce((SELECT day FROM campaign_clock WHERE campaign_id = %(id)s), %(day)s),
        coalesce((SELECT date FROM campaign_clock WHERE campaign_id = %(id)s), %(date)s),
        coalesce((SELECT max(number) FROM campaign_storyact WHERE campaign_id = %(id)s), 1),
        (SELECT CASE WHEN closed_on = '' THEN number END FROM campaign_gamesession
         WHERE campaign_id = %(id)s ORDER BY number DESC LIMIT 1),
        (SELECT minute FROM campaign_clock WHERE campaign_id = %(id)s)
"""
_FIRST_DATE = Calendar().date(FIRST_DAY).label


class Now(NamedTuple):
    day: int
    date: str
    act_number: int
    game_session: int | None
    minute: int | None

    @property
    def time(self) -> str | None:
        return time_of(self.minute)


def now_in(campaign: Campaign) -> Now:
    with connection.cursor() as cursor:
        cursor.execute(_NOW, {"id": campaign.id, "day": FIRST_DAY, "date": _FIRST_DATE})
        return Now(*cursor.fetchone())


def set_game_date(work: UnitOfWork) -> None:
    entry = work.entry
    entry.day, entry.date, entry.act_number, entry.game_session, _ = now_in(work.campaign)
