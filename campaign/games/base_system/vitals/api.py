from typing import TypedDict

from django.db.models.functions import Coalesce
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, Endpoint, action_paths
from campaign.api.paging import ModelPages
from campaign.api.parsing import parse
from campaign.api.shapes import row_shape
from campaign.api.signatures import serializer_for
from campaign.core.journal.dice import FairDice
from campaign.core.refusals import Invalid
from campaign.core.rows.keys import key_column
from campaign.games.base_system.vitals import services
from campaign.games.base_system.vitals.models import Vitals
from rules.base_system import falling
from rules.dice import TypedDice
from rules.steps import Illegal

# Each condition, with the calendar's `moment` at which it ends, or null if it is permanent.
Conditions = dict[str, int | None]


class Pools(ModelPages, ActionEndpoint):
    """The Stamina and Critical Points of everybody who has been given any."""

    service = services.set_pools
    shape = row_shape(
        Vitals, without=["character", "individual"], who=str, conditions=Conditions, version=int
    )
    model = Vitals
    computed = {"who": Coalesce(key_column("character"), key_column("individual"))}


class FallingDamage(TypedDict):
    damage: int
    breaking: int
    critical: int
    faces: list[int]
    steps: list[str]


class Falling(Endpoint):
    """Work out a fall's damage without applying it. Each 10 adds to `breaking` and `critical`."""

    writes = False
    body = serializer_for(services.fall.service, "FallingBody", without=["who", "extra"])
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
    *action_paths("vitals/damage/", services.hurt, "hurt"),
    *action_paths("vitals/healing/", services.heal, "heal"),
    *action_paths("vitals/falls/", services.fall, "fall"),
]
