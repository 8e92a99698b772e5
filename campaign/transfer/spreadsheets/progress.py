"""How far an import has come.

An import is one transaction, so no row that it writes can be seen until it ends. A connection's
name can: PostgreSQL shows it to the others at once, and resets it however the transaction ends.
"""

from typing import TypedDict

from django.db import connection
from django.db.models import TextChoices

from campaign.core.campaigns.models import Campaign


class Stage(TextChoices):
    READING = "reading", "Reading the file"
    CHECKING = "checking", "Checking the rows"
    WRITING = "writing", "Working through the changes"
    FINISHING = "finishing", "Finishing"


# The share of the whole at which each stage starts and ends.
_SPANS = {
    Stage.READING: (0, 10),
    Stage.CHECKING: (10, 35),
    Stage.WRITING: (35, 80),
    Stage.FINISHING: (80, 100),
}


class Progress(TypedDict):
    stage: Stage | None
    percent: int | None


class Meter:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.begin(Stage.READING)

    def begin(self, stage: Stage, total: int = 0) -> None:
        self._stage, self._total, self._done, self._shown = stage, total or 1, 0, -1
        self.advance(0)

    def advance(self, count: int = 1) -> None:
        self._done += count
        start, end = _SPANS[self._stage]
        percent = start + (end - start) * self._done // self._total // 5 * 5
        if percent != self._shown:
            self._shown = percent
            name = f"{_prefix(self.campaign)}{self._stage} {percent}"
            with connection.cursor() as cursor:
                cursor.execute("SELECT set_config('application_name', %s, TRUE)", [name])


def progress_of(campaign: Campaign) -> Progress:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT application_name FROM pg_stat_activity WHERE starts_with(application_name, %s)",
            [_prefix(campaign)],
        )
        found = cursor.fetchone()
    if not found:
        return {"stage": None, "percent": None}
    *_, stage, percent = found[0].split()
    return {"stage": Stage(stage), "percent": int(percent)}


def _prefix(campaign: Campaign) -> str:
    return f"import {campaign.id} "
