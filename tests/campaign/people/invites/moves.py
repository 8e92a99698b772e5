from campaign.core.campaigns.models import Role
from campaign.core.characters.models import Character
from campaign.people.invites.models import Invite
from campaign.people.invites.services import create_invite, revoke_invite, use_invite
from tests.promises.moves import move


@move(create_invite, secret=True)
def invite(pick):
    return {"role": pick.one(*Role), "character": pick.key(Character) if pick.flag() else None}


@move(revoke_invite, secret=True)
def revoke(pick):
    return {"key": pick.key(Invite)}


@move(use_invite, secret=True)
def accept(pick):
    return {"key": pick.key(Invite), "account": pick.world.stranger.user.username}
