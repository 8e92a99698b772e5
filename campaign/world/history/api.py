from datetime import datetime
from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import action_paths
from campaign.api.paging import PairQuery, PreparedPages
from campaign.core.journal import queries, services
from campaign.core.journal.models import Entry, Outcome
from campaign.core.rows.keys import key_column


class Face(TypedDict):
    sides: int
    face: int
    typed: bool


class EntryRow(TypedDict):
    id: str
    at: datetime
    date: str
    day: int
    act: int
    game_session: int | None
    by: str | None
    kind: str
    summary: str
    secret: bool
    inputs: dict[str, Any]
    faces: list[Face]
    outcomes: list[Outcome]
    undoable: bool
    undone_by: str | None


class JournalQuery(PairQuery):
    kind = serializers.CharField(required=False, max_length=60)
    q = serializers.CharField(required=False, allow_blank=True, max_length=200)
    undone = serializers.BooleanField(required=False)
    act = serializers.IntegerField(required=False, min_value=1)
    game_session = serializers.IntegerField(required=False, min_value=1)
    date = serializers.CharField(
        required=False, max_length=80, help_text="A game date or a part of one: `Harvest, year 2`."
    )


class Journal(PreparedPages):
    """Every action, newest first."""

    query = JournalQuery
    shape = EntryRow
    position = "-serial"
    stored_json = ("inputs", "faces", "outcomes")
    computed = {
        "id": key_column(),
        "act": "act_number",
        "by": "seat__name",
        "undone_by": key_column("undone_by"),
    }

    def rows(self, **filters: Any) -> QuerySet[Entry]:
        return queries.entries(self.campaign, **filters)


campaign_urls = [
    path("journal/", Journal.as_view(), name="journal"),
    *action_paths("journal/<key:entry>/undo/", services.undo, "undo", preview=False),
    *action_paths("journal/<key:entry>/redo/", services.redo, "redo", preview=False),
]
