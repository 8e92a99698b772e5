from campaign.core.characters.models import Character
from campaign.games.base_system.purse.models import Purse
from campaign.games.base_system.purse.services import pay, receive
from tests.promises.moves import move


@move(receive)
def loot(pick):
    return {"characters": pick.keys(Character), "coins": pick.number(1, 90), "bars": 1}


@move(pay)
def pays(pick):
    return {"character": pick.row(Purse).character.key, "coins": pick.number(1, 60)}
