from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, action_paths
from worgav.champions.queries import champion_for
from worgav.life.bodies import services
from worgav.life.bodies.keeping import frame_of
from worgav.life.bodies.player import Burdened, burdened


class HostBody(ActionEndpoint):
    """A Champion's mass, fragility and burden."""

    service = services.edit_body
    shape = Burdened

    def get(self, request: Request, campaign: str, character: str) -> Response:
        return Response(burdened(frame_of(champion_for(self.seat, character).character_id)))


BODY = "champions/<key:character>/body/"
campaign_urls = [
    *action_paths(BODY, HostBody, "body", preview=False),
    *action_paths(f"{BODY}harm/", services.harm_champion, "body-harm"),
    *action_paths(f"{BODY}rest/", services.rest_champion, "body-rest"),
]
