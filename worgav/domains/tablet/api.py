from campaign.api.endpoints import ActionEndpoint, Lookup, action_paths
from campaign.core.refusals import NotFound
from worgav.champions.queries import champion_for
from worgav.domains.tablet import services
from worgav.domains.tablet.player import Tablet, tablets


class JackIn(Lookup, ActionEndpoint):
    """A Champion's foci and node resonance."""

    service = services.jack_in

    def look_up(self, character: str) -> Tablet:
        champion = champion_for(self.seat, character)
        if known := tablets(self.campaign, [champion.character_id])[champion.character_id]:
            return known
        raise NotFound()


CHAMPION = "champions/<key:character>/"
campaign_urls = [
    *action_paths(f"{CHAMPION}tablet/", JackIn, "tablet"),
    *action_paths(f"{CHAMPION}tablet/out/", services.jack_out, "jack-out", preview=False),
    *action_paths(f"{CHAMPION}resonance/", services.record_resonance, "resonance"),
]
