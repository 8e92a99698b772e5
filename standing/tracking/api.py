from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint
from campaign.api.paging import Paged, PairQuery
from campaign.api.parsing import Key, Keys, OneOf, StrictSerializer
from campaign.core.rows.keys import key_column
from standing.tracking import services
from standing.tracking.models import Knowledge, Tracking


class TrackingRow(TypedDict):
    character: str
    target: str
    level: Knowledge


class TrackingBody(StrictSerializer):
    characters = Keys()
    target = Key()
    level = OneOf(Knowledge)
    forget = serializers.BooleanField(required=False)


class Trackings(Paged, ActionEndpoint):
    """What each character tracks, or once did. Of a record with no row they know nothing."""

    service = services.set_tracking
    body = TrackingBody
    query = PairQuery
    shape = TrackingRow
    computed = {"character": key_column("character"), "target": key_column("target")}

    def rows(self, **keys: Any) -> QuerySet[Tracking]:
        return Tracking.objects.filter(campaign=self.campaign, **self.campaign.ids_of(keys))


campaign_urls = [path("tracking/", Trackings.as_view(), name="tracking")]
