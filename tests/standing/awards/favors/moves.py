from campaign.core.characters.models import Character
from standing.awards.favors.models import Favor
from standing.awards.favors.services import apply_favor
from tests.promises.moves import move


@move(apply_favor)
def favor(pick):
    return {"characters": pick.keys(Character), "favor": pick.key(Favor), "confirm_hated": True}
