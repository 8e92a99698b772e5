from campaign.core.campaigns.models import Campaign, Game
from campaign.world.scene import queries
from campaign.world.scene.api import DESCRIBING, Attacker, Defender, Facing, SceneNow, StateHere
from standing.scene.stances import Stance, StateInScene, applying, stances


@DESCRIBING.add
def add_stances(campaign: Campaign, now: SceneNow) -> None:
    if campaign.plays(Game.CODEX):
        characters, present = queries.characters_present(campaign), queries.present(campaign)
        now["characters"] = list(map(_facing, stances(characters, present)))
        now["states"] = list(map(_state, applying(campaign, characters, present)))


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
