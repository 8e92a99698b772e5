from campaign.core.characters.models import Character
from campaign.games.base_system.vitals.models import Vitals
from campaign.games.base_system.vitals.services import fall, heal, hurt, set_pools
from tests.promises.moves import move


@move(set_pools)
def pools(pick):
    return {"who": pick.key(Character), "stamina": pick.number(5, 40), "critical": 9}


@move(fall)
def falls(pick):
    return {"who": pick.row(Vitals).owner.key, "metres": pick.one(2, 7, 40)}


@move(hurt, secret=True)
def an_individual_is_hurt(pick):
    return {"who": pick.row(Vitals, character=None).owner.key, "damage": pick.number(1, 3)}


@move(heal)
def heals(pick):
    return {"who": pick.row(Vitals).owner.key, "stamina": 2, "critical": 1, "breaking": 1}
