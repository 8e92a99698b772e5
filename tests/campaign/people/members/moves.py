from campaign.core.campaigns.models import Role, Seat
from campaign.people.members.services import edit_member, hand_on, remove_member
from tests.promises.moves import move


@move(edit_member, secret=True)
def rename_a_gm(pick):
    return {"key": pick.key(Seat, role=Role.GM, user__isnull=False), "name": pick.name()}


@move(edit_member)
def change_a_role(pick):
    return {"key": pick.key(Seat, user__isnull=False), "role": pick.one(*Role)}


@move(remove_member)
def remove(pick):
    return {"key": pick.key(Seat, role=Role.PLAYER, user__isnull=False)}


@move(hand_on, secret=True)
def hand_the_campaign_on(pick):
    return {"key": pick.key(Seat, role=Role.GM, is_owner=False, user__isnull=False)}
