from typing import TypedDict

from campaign.api.endpoints import ActionEndpoint, Lookup, action_paths
from campaign.core.campaigns.models import Campaign
from campaign.core.hooks import Hook
from campaign.world.scene import queries, services
from rules.standing.praise import State
from rules.standing.tiers import Tier


class Present(TypedDict):
    id: str
    name: str
    dead: bool


class Defender(TypedDict):
    id: str
    tier: Tier


class Attacker(Defender):
    detection_range: str


class Facing(TypedDict):
    id: str
    name: str
    attackers: list[Attacker]
    defenders: list[Defender]


class StateHere(TypedDict):
    holder: str
    kind: State
    effect: str
    characters: list[str]
    # If the holder is an Affiliation, its members who are present.
    members: list[str]


class SceneNow(TypedDict):
    location: str | None
    cast: list[Present]
    characters: list[Facing]
    states: list[StateHere]


# Lets a game fill in the attackers, defenders and states.
DESCRIBING = Hook[[Campaign, SceneNow]]()


class CurrentScene(Lookup, ActionEndpoint):
    """The place, who is present, who attacks or defends each character, and which states apply.

    Without the Codex, nobody attacks or defends, and there are no states.
    """

    service = services.set_scene

    def look_up(self) -> SceneNow:
        place = queries.current_scene(self.campaign).location
        present = queries.present(self.campaign)
        characters = queries.characters_present(self.campaign)
        now = SceneNow(
            location=place.key if place else None,
            cast=[Present(id=each.key, name=each.name, dead=each.dead) for each in present],
            characters=[
                Facing(id=each.key, name=each.name, attackers=[], defenders=[])
                for each in characters
            ],
            states=[],
        )
        DESCRIBING(self.campaign, now)
        return now


campaign_urls = [
    *action_paths("scene/", CurrentScene, "scene", preview=False),
    *action_paths("scene/presence/", services.set_presence, "scene-presence", preview=False),
]
