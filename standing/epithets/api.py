from typing import Any, TypedDict

from django.db.models import QuerySet
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key, Keys, OneOf, StrictSerializer
from campaign.core.rows.keys import key_column
from rules.base_system.renown_points import Witnesses
from standing.epithets import services
from standing.epithets.models import PointAward


class PointAwardRow(TypedDict):
    character: str
    points: int
    unspent: int
    witnesses: Witnesses
    reason: str


class PointAwardQuery(PageQuery):
    character = Key(required=False)


class PointAwardBody(StrictSerializer):
    characters = Keys()
    points = serializers.IntegerField(help_text="1 to 5; more draws a warning.")
    witnesses = OneOf(Witnesses, required=False)
    reason = serializers.CharField(required=False, allow_blank=True)
    epithet = serializers.CharField(required=False, allow_blank=True)
    override = serializers.BooleanField(required=False)


class PointAwards(Paged, ActionEndpoint):
    """Each award of Renown Points, and how many of them are not yet on an epithet."""

    service = services.award_points
    body = PointAwardBody
    query = PointAwardQuery
    shape = PointAwardRow
    computed = {"character": key_column("character")}

    def rows(self, **keys: Any) -> QuerySet[PointAward]:
        return PointAward.objects.filter(campaign=self.campaign, **self.campaign.ids_of(keys))


class ApplyPointsBody(StrictSerializer):
    epithet = serializers.CharField()
    points = serializers.IntegerField(required=False)


class ApplyPoints(ActionEndpoint):
    service = services.apply_points
    body = ApplyPointsBody


campaign_urls = [
    *action_paths("renown-points/", PointAwards, "renown-points"),
    *action_paths("renown-points/<key:character>/apply/", ApplyPoints, "apply-renown-points"),
]
