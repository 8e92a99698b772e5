from typing import Any, TypedDict

from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import Lookup
from campaign.api.paging import Position
from campaign.api.parsing import StrictSerializer
from campaign.people.players.api import Known
from campaign.world.changes import marks, queries


class ChangesQuery(StrictSerializer):
    since = Position(help_text="From the last answer. Without it, you get only the current value.")
    limit = serializers.IntegerField(min_value=1, max_value=1_000, default=100)


class Changes(Lookup):
    """Each journal entry after `since`, oldest first, with the rows that it wrote."""

    query = ChangesQuery

    def look_up(self, since: int | None, limit: int) -> queries.Changes:
        return queries.changes(self.campaign, since=since, limit=limit)


class OwnChangesQuery(StrictSerializer):
    since = serializers.CharField(
        default="", allow_blank=True, max_length=4_000, help_text="From the last answer."
    )


class OwnChanges(TypedDict):
    """If `whole` is true, `changed` replaces your whole copy. Otherwise, only those sections."""

    since: str
    whole: bool
    changed: Known | None


class MyChanges(Lookup):
    """The sections of `me/` that have changed since the last answer."""

    for_players = True
    query = OwnChangesQuery
    shape = OwnChanges

    def look_up(self, since: str) -> Any:
        return marks.changed_for(self.seat, since=since)


campaign_urls = [
    path("changes/", Changes.as_view(), name="changes"),
    path("me/changes/", MyChanges.as_view(), name="my-changes"),
]
