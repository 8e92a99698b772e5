from typing import Any, TypedDict

from django.db.models import QuerySet
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key
from campaign.core.rows.keys import key_column
from standing.awards.api import GrantBody
from standing.awards.modules import services
from standing.awards.modules.models import Firing


class FiringRow(TypedDict):
    event: str
    character: str
    date: str


class FiringQuery(PageQuery):
    event = Key(required=False)
    character = Key(required=False)


class FiringBody(GrantBody):
    event = Key()
    again = serializers.BooleanField(required=False)
    confirm_hated = serializers.BooleanField(required=False)


class Firings(Paged, ActionEndpoint):
    """Each time that a scripted event was fired for a character."""

    service = services.fire_event
    body = FiringBody
    query = FiringQuery
    shape = FiringRow
    computed = {"event": key_column("event"), "character": key_column("character")}

    def rows(self, **keys: Any) -> QuerySet[Firing]:
        return Firing.objects.filter(campaign=self.campaign, **self.campaign.ids_of(keys))


campaign_urls = action_paths("standing/events/", Firings, "firings")
