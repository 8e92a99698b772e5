from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.lists.services import add_row, edit_row
from campaign.world.cast.models import CastMember, Kind, Leaving
from rules.standing.tiers import Level
from standing.awards.services import change_standing
from standing.records.models import HeldAct
from standing.relationships.membership.services import Verdict, settle_held
from tests.promises.moves import move


def edit(key, **values):
    return {"slug": "individuals", "key": key, "values": values}


def secret_member(pick):
    return pick.key(CastMember, secret_membership=True)


@move(change_standing, secret=True)
def act_toward_a_secret_member(pick):
    characters = pick.keys(Character)
    return {"characters": characters, "target": secret_member(pick), "level": pick.one(*Level)}


@move(settle_held)
def apply(pick):
    return {"acts": pick.keys(HeldAct), "verdict": Verdict.APPLY, "confirm_hated": True}


@move(settle_held, secret=True)
def drop(pick):
    return {"acts": pick.keys(HeldAct), "verdict": Verdict.DROP}


@move(edit_row, game=Game.CODEX, secret=True)
def join_secretly(pick):
    lone = pick.key(CastMember, kind=Kind.INDIVIDUAL, affiliation=None)
    guild = pick.key(CastMember, kind=Kind.AFFILIATION)
    return edit(lone, affiliation=guild, secret_membership=True)


@move(edit_row, game=Game.CODEX, secret=True)
def move_secretly(pick):
    return edit(secret_member(pick), affiliation=pick.key(CastMember, kind=Kind.AFFILIATION))


@move(edit_row, game=Game.CODEX, secret=True)
def leave_secretly(pick):
    return edit(secret_member(pick), affiliation=None, leaving=pick.one(*Leaving))


@move(edit_row, game=Game.CODEX)
def leave(pick):
    member = pick.key(CastMember, affiliation__isnull=False)
    return edit(member, affiliation=None, leaving=pick.one(*Leaving))


@move(edit_row, game=Game.CODEX)
def reveal(pick):
    return edit(secret_member(pick), secret_membership=False)


@move(add_row, game=Game.CODEX, secret=True)
def add_a_secret_member(pick):
    guild = pick.key(CastMember, kind=Kind.AFFILIATION)
    values = {"name": pick.name(), "affiliation": guild, "secret_membership": True}
    return {"slug": "individuals", "values": values}
