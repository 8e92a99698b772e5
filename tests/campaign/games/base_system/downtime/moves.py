from campaign.core.characters.models import Character
from campaign.games.base_system.downtime.services import set_ambition, set_pastime
from campaign.world.cast.models import CastMember, Kind
from rules.base_system.downtime import Ambition, Pastime
from tests.promises.moves import move


@move(set_pastime)
def time_off(pick):
    return {"characters": pick.keys(Character), "pastime": pick.one(*Pastime)}


@move(set_ambition, secret=True)
def ambition(pick):
    return {
        "individuals": pick.keys(CastMember, kind=Kind.INDIVIDUAL),
        "ambition": pick.one(*Ambition),
        "years": pick.one(None, 12),
    }
