from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import Key, OneOf, StrictSerializer, serializer_of
from campaign.core.rows.models import LINE_LENGTH
from rules.worgav import hosts
from rules.worgav.abilities import Ability, Band
from rules.worgav.schools import School
from worgav.life.creation import services
from worgav.life.creation.models import Stage
from worgav.life.creation.player import KnownWalk
from worgav.life.creation.queries import walk_for
from worgav.life.guardians.api import GuardianFields
from worgav.life.guardians.endpoints import Text, TrialBody

Points = serializer_of(
    "Points", {a.value: serializers.IntegerField(required=False) for a in Ability}
)


class BeginBody(StrictSerializer):
    character = Key(required=False)
    name = Text()


class Begin(ActionEndpoint):
    service = services.begin_creation
    body = BeginBody


class StepBody(GuardianFields, TrialBody):
    stage = OneOf(Stage)
    faces = Text(LINE_LENGTH, help_text="Every die in order, such as `4 N 7 5 3`.")
    points = Points(required=False)
    gifted = serializers.BooleanField(required=False)
    body = OneOf(hosts.Body, required=False)
    name = Text(help_text="The host's.")
    price = serializers.IntegerField(required=False)
    school = OneOf(School, required=False)
    skill = Text()
    abilities = Text()
    forgo = serializers.BooleanField(required=False)
    face = serializers.IntegerField(required=False, help_text="Of the peculiarity's d100.")


class Steps(ActionEndpoint):
    """Where a character's creation has got to. Null if it has not begun."""

    service = services.take_step
    body = StepBody
    shape = KnownWalk | None

    def get(self, request: Request, campaign: str, character: str) -> Response:
        self.parsed_query()
        return Response(walk_for(self.seat, character)[1])


class End(ActionEndpoint):
    service = services.end_walk


class NpcBody(StrictSerializer):
    band = OneOf(Band)
    name = Text()


class MakeNpc(ActionEndpoint):
    service = services.make_npc
    body = NpcBody


campaign_urls = [
    path("creation/", Begin.as_view(), name="creation"),
    path("creation/npc/", MakeNpc.as_view(), name="npc-make"),
    *action_paths("creation/<key:character>/", Steps, "walk"),
    path("creation/<key:character>/end/", End.as_view(), name="walk-end"),
]
