from campaign.core.characters.models import Character
from rules.base_system.renown_points import Witnesses
from standing.epithets.models import PointAward
from standing.epithets.services import apply_points, award_points
from tests.promises.moves import move


@move(award_points)
def award(pick):
    return {
        "characters": pick.keys(Character),
        "points": pick.number(1, 7),
        "witnesses": pick.one(*Witnesses),
        "epithet": pick.one("", "the Bold", pick.name()),
        "override": True,
    }


@move(apply_points)
def apply(pick):
    return {
        "character": pick.row(PointAward, unspent__gt=0).character.key,
        "epithet": pick.one("the Bold", pick.name()),
        "points": pick.one(None, 1, 2),
    }
