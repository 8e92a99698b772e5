from datetime import timedelta
from itertools import count
from typing import Annotated

from django.db import transaction

from campaign.core.accounts.models import User
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Role, Seat
from campaign.core.campaigns.seating import members, names_in_use
from campaign.core.characters.models import Character
from campaign.core.journal.actions import Actor, action, lock
from campaign.core.journal.arguments import Ask, Key
from campaign.core.journal.models import RESTORE, Entry
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.players.projection import forget_digests
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows import names
from campaign.core.rows.keys import new_key
from campaign.people.accounts.services import create_account
from campaign.people.invites import queries
from campaign.people.invites.models import Invite

DAYS, MOST_DAYS = 7, 30
MOST_OPEN = 100
CHARACTER_LOST = "This invite's character is no longer available. Ask the GM for a new invite."


@action("invite.create", "Invited", undoable=False)
def create_invite(
    work: UnitOfWork,
    *,
    role: Role = Role.PLAYER,
    character: Key | None = None,
    days: Annotated[int, Ask(help=f"{DAYS} by default.")] = DAYS,
) -> Saved:
    """Make a link that lets one person join, as the player of `character` if one is given."""
    if not 1 <= days <= MOST_DAYS:
        raise Invalid(f"An invite lasts from 1 to {MOST_DAYS} days.", "days")
    if queries.open_invites(work.campaign).count() >= MOST_OPEN:
        raise Conflict(f"At most {MOST_OPEN} invites can be open. Revoke one first.")
    invite = work.new(
        Invite,
        code=new_key() + new_key(),
        role=role,
        character=_free_character(work, character) if character else None,
        made_by=work.seat,
        expires_at=work.entry.at + timedelta(days=days),
    )
    invite.save(force_insert=True)
    work.say(f"Invited {invite}")
    return {"id": invite.key}


@action("invite.revoke", "Invite revoked", undoable=False)
def revoke_invite(work: UnitOfWork, *, key: str) -> None:
    invite = row_in(work.campaign, queries.invites(), key)
    if invite.taken_by:
        raise Conflict(f"{invite.taken_by} has already used this invite.")
    invite.revoked = True
    invite.save(update_fields=["revoked"])
    work.say(f"Revoked the invite to {invite}")


@transaction.atomic
def accept(user: User, code: str) -> Seat:
    """Add this account to the campaign. If it would gain nothing, the invite stays open."""
    campaign = lock(queries.invite_with(code, user).campaign_id)
    # Read it again under the lock, in case somebody else has just used it.
    invite = queries.invite_with(code, user)
    seats = members(campaign).filter(user=user)
    if not invite.taken_by and _offers_something(invite, seats.first()):
        use_invite(Actor(campaign.id), key=invite.key, account=user.username)
    return seats.get()


@transaction.atomic
def sign_up_by_invite(code: str, username: str, password: str) -> User:
    """The account is made only if it gets the seat."""
    queries.invite_with(code)
    user = create_account(username, password)
    accept(user, code)
    return user


@action("invite.accept", "Invite accepted", undoable=False)
def use_invite(work: UnitOfWork, *, key: str, account: str) -> None:
    """For `accept`, which has checked the code."""
    invite = row_in(work.campaign, queries.open_invites(work.campaign), key)
    if queries.has_lost_its_character(invite):
        raise Conflict(CHARACTER_LOST)
    user = User.objects.get(username=account)
    seat = members(work.campaign).filter(user=user).first()
    if seat is None:
        seat = _kept_seat(work, invite) or work.new(Seat, name=account)
        seat.user, seat.name, seat.role = user, _free_name(work, seat.name), invite.role
    elif invite.role == Role.GM:
        seat.role, seat.version = Role.GM, seat.version + 1
    seat.save()
    if invite.character and invite.character.player_id != seat.id:
        invite.character.player = seat
        work.save(invite.character)
    work.entry.seat = invite.taken_by = seat
    invite.save(update_fields=["taken_by"])
    work.say(f"{seat} joined as {invite}")


def _kept_seat(work: UnitOfWork, invite: Invite) -> Seat | None:
    """In a restored campaign, reuse the seat that played this character, with its name.

    Its other characters are not part of the invite, and may be meant for somebody else.
    """
    seat = invite.character.player if invite.character else None
    restores = Entry.objects.filter(campaign=work.campaign, kind=RESTORE)
    if seat is None or seat.is_owner or not restores.filter(serial__gt=seat.serial).exists():
        return None
    others = list(seat.characters.exclude(id=invite.character_id))
    for character in others:
        character.player = None
    work.save(*others)
    forget_digests(work.campaign)
    return seat


def _offers_something(invite: Invite, seat: Seat | None) -> bool:
    if seat is None or (invite.role == Role.GM and not seat.is_gm):
        return True
    plays_it = invite.character is not None and invite.character.player_id == seat.id
    return invite.character_id is not None and not plays_it


def _free_character(work: UnitOfWork, key: str) -> Character:
    # Not `work.find`: this entry cannot be undone, so reading the character would block its undos.
    character = Character.objects.filter(id=work.campaign.id_of(key), archived=False).first()
    if character is None:
        raise Invalid("This campaign has no such character.", "character")
    if character.player and character.player.user_id:
        raise Conflict(f"{character.player} already plays {character}.", "character")
    return character


def _free_name(work: UnitOfWork, wanted: str) -> str:
    taken = names_in_use(members(work.campaign))
    spellings = (f"{wanted} {n}" if n > 1 else wanted for n in count(1))
    return next(name for name in spellings if names.fold(name) not in taken)
