from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.games.codex.attacks.services import ON_ATTACKING
from campaign.world.cast.models import CastMember
from campaign.world.scene import queries
from rules.steps import listed
from standing.scene.stances import stances


@ON_ATTACKING.add
def name_defenders(
    work: UnitOfWork, attacker: Character | CastMember, character: Character
) -> None:
    if character in queries.characters_present(work.campaign):
        others = [member for member in queries.present(work.campaign) if member != attacker]
        (stance,) = stances([character], others)
        if names := [str(defender) for defender in stance.defenders]:
            work.explain(f"In this scene, {listed(names, most=6)} will defend {character}.")
