from campaign.world.jottings.models import Jotting
from campaign.world.jottings.services import correct_jotting, jot, remove_jotting
from tests.promises.moves import move


@move(jot, secret=True)
def note(pick):
    return {"text": f"Ask [[{pick.name()}]]", "newcomers": pick.flag()}


@move(correct_jotting, secret=True)
def correct(pick):
    return {"jotting": pick.key(Jotting), "text": pick.name()}


@move(remove_jotting, secret=True)
def remove(pick):
    return {"jotting": pick.key(Jotting)}
