from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, action_paths
from worgav.life.creation import services
from worgav.life.creation.player import KnownWalk
from worgav.life.creation.queries import walk_for


class Steps(ActionEndpoint):
    """Where a character's creation has got to. Null if it has not begun."""

    service = services.take_step
    shape = KnownWalk | None

    def get(self, request: Request, campaign: str, character: str) -> Response:
        self.parsed_query()
        return Response(walk_for(self.seat, character)[1])


campaign_urls = [
    *action_paths("creation/", services.begin_creation, "creation", preview=False),
    *action_paths("creation/npc/", services.make_npc, "npc-make", preview=False),
    *action_paths("creation/<key:character>/", Steps, "walk"),
    *action_paths("creation/<key:character>/end/", services.end_walk, "walk-end", preview=False),
]
