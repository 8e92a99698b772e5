from typing import TypedDict

from campaign.api.endpoints import ActionEndpoint, Lookup, action_paths
from campaign.world.scene import queries, services
from rules.standing.praise import State
from rules.standing.tiers import Tier
from standing.scene.stances import Stance, StateInScene, applying, stances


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


class CurrentScene(Lookup, ActionEndpoint):
    """The place, who is present, who attacks or defends each character, and which states apply."""

    service = services.set_scene

    def look_up(self) -> SceneNow:
        place = queries.current_scene(self.campaign).location
        present = queries.present(self.campaign)
        characters = queries.characters_present(self.campaign)
        return SceneNow(
            location=place.key if place else None,
            cast=[Present(id=each.key, name=each.name, dead=each.dead) for each in present],
            characters=list(map(_facing, stances(characters, present))),
            states=list(map(_state, applying(self.campaign, characters, present))),
        )


def _facing(stance: Stance) -> Facing:
    return Facing(
        id=stance.character.key,
        name=stance.character.name,
        attackers=[
            Attacker(id=each.member.key, tier=each.tier, detection_range=each.detection_range)
            for each in stance.attackers
        ],
        defenders=[Defender(id=each.member.key, tier=each.tier) for each in stance.defenders],
    )


def _state(state: StateInScene) -> StateHere:
    return StateHere(
        holder=state.holder.key,
        kind=state.kind,
        effect=state.effect,
        characters=[character.key for character in state.characters],
        members=[member.key for member in state.members],
    )


campaign_urls = [
    *action_paths("scene/", CurrentScene, "scene", preview=False),
    *action_paths("scene/presence/", services.set_presence, "scene-presence", preview=False),
]
