from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.world.cast.models import CastMember
from campaign.world.merging.services import Keep, merge_entries
from campaign.world.places.models import Location
from tests.promises.moves import move


@move(merge_entries, game=Game.CODEX)
def merge(pick):
    duplicate = pick.row(CastMember)
    into = pick.key(CastMember, kind=duplicate.kind)
    keeping = {"keep_standing": pick.one(*Keep), "except_for": pick.keys(Character)[1:]}
    return {"duplicate": duplicate.key, "into": into, **keeping, "confirm_seen": True}


def with_a_secret_member_entered_twice(world):
    cult = world.add("affiliations", "The Drowned Choir")
    world.add("individuals", "The cantor", affiliation=cult, secret_membership=True)
    world.add("individuals", "Brother Eel")


@move(merge_entries, game=Game.CODEX, secret=True, given=with_a_secret_member_entered_twice)
def a_secret_member(pick):
    duplicate, into = (pick.key(CastMember, name=name) for name in ("The cantor", "Brother Eel"))
    return {"duplicate": duplicate, "into": into, "keep_standing": Keep.DUPLICATE}


@move(merge_entries)
def two_locations(pick):
    return {"duplicate": pick.key(Location), "into": pick.key(Location), "confirm_seen": True}
