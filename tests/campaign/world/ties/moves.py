from campaign.core.characters.models import Character
from campaign.world.cast.models import Membership, Tie
from campaign.world.knowledge.services import reveal
from campaign.world.ties.models import LabelledTie
from tests.promises.moves import move


@move(reveal)
def a_tie(pick):
    tie = pick.key(pick.one(LabelledTie, Tie, Membership))
    return {
        "subject": tie,
        "characters": pick.keys(Character, npc=False),
        "known": pick.one(True, True, False),
    }
