from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import OneOf, StrictSerializer
from rules.worgav.bodies import DamageSource, HarmKind
from worgav.champions.queries import champion_for
from worgav.life.bodies import services
from worgav.life.bodies.keeping import frame_of
from worgav.life.bodies.player import Burdened, burdened
from worgav.rolls.api import TapeBody


class ShapeBody(StrictSerializer):
    mass = serializers.FloatField(required=False)
    fragility = serializers.IntegerField(required=False)


class ChampionsBody(ActionEndpoint):
    """A Champion's mass, fragility and burden."""

    service = services.edit_body
    body = ShapeBody
    shape = Burdened

    def get(self, request: Request, campaign: str, character: str) -> Response:
        return Response(burdened(frame_of(champion_for(self.seat, character).character_id)))


class HarmBody(TapeBody):
    grams = serializers.FloatField()
    kind = OneOf(HarmKind, required=False)
    cause = OneOf(DamageSource, required=False)


class HarmChampion(ActionEndpoint):
    service = services.harm_champion
    body = HarmBody


class RecoveryBody(TapeBody):
    hours = serializers.IntegerField(required=False)
    treated = serializers.BooleanField(required=False)


class RestChampion(ActionEndpoint):
    service = services.rest_champion
    body = RecoveryBody


BODY = "champions/<key:character>/body/"
campaign_urls = [
    path(BODY, ChampionsBody.as_view(), name="body"),
    *action_paths(f"{BODY}harm/", HarmChampion, "body-harm"),
    *action_paths(f"{BODY}rest/", RestChampion, "body-rest"),
]
