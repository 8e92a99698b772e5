from typing import TypedDict

from django.db.models import QuerySet
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import Paged
from campaign.api.parsing import Keys, OneOf, StrictSerializer
from campaign.core.rows.keys import key_column
from campaign.games.base_system.downtime import services
from campaign.games.base_system.downtime.models import Downtime, Livelihood
from rules.base_system.downtime import Ambition, Pastime


class DowntimeRow(TypedDict):
    character: str
    pastime: Pastime
    since: int
    monthly: int
    goal: str
    ambition: Ambition


class PastimeBody(StrictSerializer):
    characters = Keys()
    pastime = OneOf(Pastime)
    monthly = serializers.IntegerField(required=False)
    goal = serializers.CharField(required=False, allow_blank=True)
    ambition = OneOf(Ambition, required=False)


class TimeOff(Paged, ActionEndpoint):
    """The characters who are idle or retired, and since which day's number."""

    service = services.set_pastime
    body = PastimeBody
    shape = DowntimeRow
    computed = {"character": key_column("character")}

    def rows(self, **filters: object) -> QuerySet[Downtime]:
        return Downtime.objects.filter(campaign=self.campaign)


class LivelihoodRow(TypedDict):
    individual: str
    ambition: str
    race: str
    skill: str
    xp: int


class AmbitionBody(StrictSerializer):
    individuals = Keys()
    ambition = OneOf(Ambition, allow_null=True)
    race = serializers.CharField(required=False, allow_blank=True)
    skill = serializers.CharField(required=False, allow_blank=True)
    years = serializers.IntegerField(required=False)


class Livelihoods(Paged, ActionEndpoint):
    """The XP of each Individual who has been given an ambition."""

    service = services.set_ambition
    body = AmbitionBody
    shape = LivelihoodRow
    computed = {"individual": key_column("individual")}

    def rows(self, **filters: object) -> QuerySet[Livelihood]:
        return Livelihood.objects.filter(campaign=self.campaign)


campaign_urls = [
    *action_paths("xp/time-off/", TimeOff, "xp-time-off"),
    *action_paths("xp/individuals/", Livelihoods, "xp-individuals"),
]
