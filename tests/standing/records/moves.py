from django.db.models import F

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.lists.services import edit_row
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Culture, Location
from rules.standing.tiers import Level, Tier
from standing.awards.services import change_standing
from standing.changes.services import override_standing
from standing.records.services import pin_target
from tests.promises.moves import move


def line(pick):
    worth = pick.one(
        {"level": pick.one(*Level)},
        {"points": pick.number(-70_000, 70_000)},
        {"tier": pick.one(*Tier)},
    )
    return {"target": pick.key(CastMember), **worth}


@move(change_standing)
def change(pick):
    also = [line(pick) for _ in range(pick.number(0, 2))]
    more = {"also": also, "reason": pick.one("", pick.name()), "confirm_hated": True}
    return {"characters": pick.keys(Character), **line(pick), **more}


@move(override_standing)
def override(pick):
    return {
        "character": pick.key(Character),
        "target": pick.key(CastMember),
        "tier": pick.one(*Tier),
        "reason": pick.name(),
        "confirm_hated": True,
    }


@move(pin_target, secret=True)
def pin(pick):
    return {"target": pick.key(CastMember), "pinned": pick.flag()}


# Edits that move Culture defaults, which an edit picked at random seldom does.


def edit(slug, row, **values):
    return {"slug": slug, "key": row.key, "values": values}


def edit_at_home(pick, **values):
    row = pick.row(CastMember, culture__areas__location=F("location"), affiliation=None)
    return edit(f"{row.kind}s", row, **values)


@move(edit_row, game=Game.CODEX)
def take_another_culture(pick):
    return edit("characters", pick.row(Character, npc=False), culture=pick.key(Culture))


@move(edit_row, game=Game.CODEX)
def redraw_areas(pick):
    return edit("cultures", pick.row(Culture), areas=pick.keys(Location))


@move(edit_row, game=Game.CODEX)
def archive_what_gives_a_default(pick):
    return pick.one(
        edit("cultures", pick.row(Culture), archived=True),
        edit("locations", pick.row(Location, areas__isnull=False), archived=True),
        edit_at_home(pick, archived=True),
    )


@move(edit_row, game=Game.CODEX)
def move_house(pick):
    return edit_at_home(pick, location=pick.key(Location))


@move(edit_row, game=Game.CODEX)
def make_rivals(pick):
    return edit_at_home(pick, friends=[], rivals=pick.keys(CastMember))
