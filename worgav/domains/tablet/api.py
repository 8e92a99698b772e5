from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import StrictSerializer
from campaign.core.refusals import NotFound
from worgav.champions.queries import champion_for
from worgav.domains.tablet import services
from worgav.domains.tablet.player import Tablet, tablets


class Foci(StrictSerializer):
    spawn = serializers.IntegerField()
    foci = serializers.ListField(child=serializers.IntegerField(), max_length=100, required=False)


class JackIn(ActionEndpoint):
    """A Champion's foci and node resonance."""

    service = services.jack_in
    body = Foci
    shape = Tablet

    def get(self, request: Request, campaign: str, character: str) -> Response:
        self.parsed_query()
        champion = champion_for(self.seat, character)
        if known := tablets(self.campaign, [champion.character_id])[champion.character_id]:
            return Response(known)
        raise NotFound()


class JackOut(ActionEndpoint):
    service = services.jack_out


class ResonanceChange(StrictSerializer):
    node = serializers.IntegerField()
    change = serializers.IntegerField()


class Resonate(ActionEndpoint):
    service = services.record_resonance
    body = ResonanceChange


CHAMPION = "champions/<key:character>/"
campaign_urls = [
    *action_paths(f"{CHAMPION}tablet/", JackIn, "tablet"),
    path(f"{CHAMPION}tablet/out/", JackOut.as_view(), name="jack-out"),
    *action_paths(f"{CHAMPION}resonance/", Resonate, "resonance"),
]
