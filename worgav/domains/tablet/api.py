from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.core.refusals import NotFound
from worgav.champions.queries import champion_for
from worgav.domains.tablet import services
from worgav.domains.tablet.player import Tablet, tablets


class JackIn(ActionEndpoint):
    """A Champion's foci and node resonance."""

    service = services.jack_in
    shape = Tablet

    def get(self, request: Request, campaign: str, character: str) -> Response:
        self.parsed_query()
        champion = champion_for(self.seat, character)
        if known := tablets(self.campaign, [champion.character_id])[champion.character_id]:
            return Response(known)
        raise NotFound()


CHAMPION = "champions/<key:character>/"
campaign_urls = [
    *action_paths(f"{CHAMPION}tablet/", JackIn, "tablet"),
    *action_paths(f"{CHAMPION}tablet/out/", services.jack_out, "jack-out", preview=False),
    *action_paths(f"{CHAMPION}resonance/", services.record_resonance, "resonance"),
]
