from typing import TypedDict

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, Endpoint, action_paths
from campaign.api.paging import Paged
from campaign.api.parsing import Faces, Key, StrictSerializer, parse
from campaign.core.journal.dice import FairDice
from campaign.core.refusals import Invalid
from campaign.core.rows.keys import key_column
from campaign.games.base_system.vitals import services
from campaign.games.base_system.vitals.models import Vitals
from rules.base_system import falling
from rules.dice import TypedDice
from rules.steps import Illegal


class VitalsRow(TypedDict):
    who: str
    stamina: int
    most_stamina: int
    critical: int
    most_critical: int
    breaking: int
    penalties: int
    # Each with the calendar's `moment` at which it passes, or null if it never does.
    conditions: dict[str, int | None]
    version: int


class WhoBody(StrictSerializer):
    who = Key(help_text="A character or an Individual.")


class PoolsBody(WhoBody):
    stamina = serializers.IntegerField()
    critical = serializers.IntegerField()
    version = serializers.IntegerField(required=False)


class Pools(Paged, ActionEndpoint):
    """The Stamina and Critical Points of everybody who has been given any."""

    service = services.set_pools
    body = PoolsBody
    shape = VitalsRow
    computed = {"who": Coalesce(key_column("character"), key_column("individual"))}

    def rows(self, **filters: object) -> QuerySet[Vitals]:
        return Vitals.objects.filter(campaign=self.campaign)


class HurtBody(WhoBody):
    damage = serializers.IntegerField(required=False)
    critical = serializers.IntegerField(required=False)
    note = serializers.CharField(required=False, allow_blank=True)


class Hurt(ActionEndpoint):
    service = services.hurt
    body = HurtBody


class HealBody(WhoBody):
    stamina = serializers.IntegerField(required=False)
    critical = serializers.IntegerField(required=False)
    breaking = serializers.IntegerField(required=False)
    penalties = serializers.IntegerField(required=False)
    conditions = serializers.ListField(
        child=serializers.CharField(), required=False, max_length=100
    )
    note = serializers.CharField(required=False, allow_blank=True)


class Heal(ActionEndpoint):
    service = services.heal
    body = HealBody


class FallingBody(StrictSerializer):
    metres = serializers.FloatField()
    controlled = serializers.BooleanField(required=False)
    gravity = serializers.FloatField(required=False, help_text="Times Earth's.")
    faces = Faces()


class FallBody(WhoBody, FallingBody):
    extra = serializers.IntegerField(required=False)


class Fall(ActionEndpoint):
    service = services.fall
    body = FallBody


class FallingDamage(TypedDict):
    damage: int
    breaking: int
    critical: int
    faces: list[int]
    steps: list[str]


class Falling(Endpoint):
    """The damage of a fall, applied to nobody. `breaking` and `critical` come from the tens."""

    writes = False
    body = FallingBody
    shape = FallingDamage

    def post(self, request: Request) -> Response:
        asked = parse(self.body, request.data)
        faces = asked.pop("faces", None)
        try:
            fall = falling.measure(**asked)
            if faces is not None:
                falling.check_typed(fall.result, len(faces))
            landing = falling.land(fall.result, FairDice() if faces is None else TypedDice(faces))
        except Illegal as broken:
            raise Invalid(broken.message, broken.field) from broken
        steps = [step.text for step in fall.steps + landing.steps]
        return Response({**vars(landing.result), "steps": steps})


site_urls = [path("rules/falling/", Falling.as_view(), name="falling")]
campaign_urls = [
    *action_paths("vitals/", Pools, "pools"),
    *action_paths("vitals/damage/", Hurt, "hurt"),
    *action_paths("vitals/healing/", Heal, "heal"),
    *action_paths("vitals/falls/", Fall, "fall"),
]
