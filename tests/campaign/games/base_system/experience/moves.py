from campaign.core.characters.models import Character
from campaign.games.base_system.experience.models import XpAward
from campaign.games.base_system.experience.services import award, fill_sheet, quick_award, spend
from rules.base_system.experience import IN_PLAY
from tests.promises.moves import move


@move(award)
def in_play(pick):
    return {
        "characters": pick.keys(Character),
        "consideration": pick.one(None, *IN_PLAY),
        "earmark": pick.one("", "Swimming"),
    }


@move(fill_sheet)
def sheet(pick):
    lines = [{"character": key, "role_play": pick.number(0, 2)} for key in pick.keys(Character)]
    return {"threat": 1, "success": 2, "lines": lines, "close": pick.flag(), "again": True}


@move(quick_award)
def quick(pick):
    return {
        "lines": [{"character": key, "bonus": 1} for key in pick.keys(Character)],
        "again": True,
    }


@move(spend)
def spends(pick):
    character = pick.row(XpAward, unspent__gt=0).character.key
    return {"character": character, "points": pick.number(1, 3), "on": "Swimming", "override": True}
