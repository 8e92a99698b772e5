from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.world.cast.models import CastMember
from campaign.world.merging.services import Keep, merge_entries
from tests.promises.moves import move


@move(merge_entries, game=Game.CODEX)
def merge(pick):
    duplicate = pick.row(CastMember)
    into = pick.key(CastMember, kind=duplicate.kind)
    keeping = {"keep_standing": pick.one(*Keep), "except_for": pick.keys(Character)[1:]}
    return {"duplicate": duplicate.key, "into": into, **keeping, "confirm_seen": True}
