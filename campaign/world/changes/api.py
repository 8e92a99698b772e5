from typing import TypedDict

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.paging import Position
from campaign.api.parsing import StrictSerializer
from campaign.people.players.api import Known
from campaign.world.changes import marks, queries


class ChangesQuery(StrictSerializer):
    since = Position(help_text="From the last answer. Without it, you get only the current value.")
    limit = serializers.IntegerField(min_value=1, max_value=1_000, default=100)


class Changes(CampaignEndpoint):
    """Each journal entry after `since`, oldest first, with the rows that it wrote."""

    query = ChangesQuery
    shape = queries.Changes

    def get(self, request: Request, campaign: str) -> Response:
        return Response(queries.changes(self.campaign, **self.parsed_query()))


class OwnChangesQuery(StrictSerializer):
    since = serializers.CharField(
        default="", allow_blank=True, max_length=4_000, help_text="From the last answer."
    )


class OwnChanges(TypedDict):
    """If `whole` is true, `changed` replaces your whole copy. Otherwise, only those sections."""

    since: str
    whole: bool
    changed: Known | None


class MyChanges(CampaignEndpoint):
    """The sections of `me/` that have changed since the last answer."""

    for_players = True
    query = OwnChangesQuery
    shape = OwnChanges

    def get(self, request: Request, campaign: str) -> Response:
        return Response(marks.changed_for(self.seat, **self.parsed_query()))


campaign_urls = [
    path("changes/", Changes.as_view(), name="changes"),
    path("me/changes/", MyChanges.as_view(), name="my-changes"),
]
