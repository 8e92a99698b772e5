from campaign.api.endpoints import ActionEndpoint, Lookup, action_paths
from worgav.life.creation import services
from worgav.life.creation.player import KnownWalk
from worgav.life.creation.queries import walk_for


class Steps(Lookup, ActionEndpoint):
    """Where a character's creation has got to. Null if it has not begun."""

    service = services.take_step

    def look_up(self, character: str) -> KnownWalk | None:
        return walk_for(self.seat, character)[1]


campaign_urls = [
    *action_paths("creation/", services.begin_creation, "creation", preview=False),
    *action_paths("creation/npc/", services.make_npc, "npc-make", preview=False),
    *action_paths("creation/<key:character>/", Steps, "walk"),
    *action_paths("creation/<key:character>/end/", services.end_walk, "walk-end", preview=False),
]
