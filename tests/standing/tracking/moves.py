from campaign.core.characters.models import Character
from campaign.world.cast.models import CastMember
from standing.tracking.models import Knowledge, Told, Tracking
from standing.tracking.services import set_reason, set_tracking
from tests.promises.moves import move


@move(set_tracking)
def grant(pick):
    level = pick.one(*Knowledge)
    return {"characters": pick.keys(Character), "target": pick.key(CastMember), "level": level}


@move(set_tracking)
def end(pick):
    row = pick.row(Tracking)
    known = {"characters": [row.character.key], "target": row.target.key}
    return {**known, "level": Knowledge.NONE, "forget": pick.flag()}


@move(set_reason)
def correct(pick):
    return {"line": pick.row(Told, notice__isnull=False).key, "reason": pick.name()}
