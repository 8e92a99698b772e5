from django.utils.crypto import salted_hmac

from campaign.core.accounts.models import Token
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Role, Seat
from campaign.core.campaigns.seating import members, names_in_use
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Key, Omittable, Version
from campaign.core.journal.models import Entry
from campaign.core.journal.unit_of_work import UnitOfWork, check_fields
from campaign.core.players.projection import forget_digests
from campaign.core.refusals import Denied, Invalid, NotFound
from campaign.core.rows import names
from campaign.people.invites.models import Invite


@action("member.edit", "Member's name or role", undoable=False)
def edit_member(
    work: UnitOfWork,
    *,
    key: Key,
    name: Omittable[str] = None,
    role: Omittable[Role] = None,
    version: Version = None,
) -> None:
    seat = row_in(work.campaign, members(work.campaign), key)
    work.expect(seat, version)
    was = f"{seat} ({seat.title})"
    if name is not None:
        seat.name = names.tidy(name)
        check_fields(seat, exclude={"campaign", "user", "digests"})
        if names.fold(name) in names_in_use(members(work.campaign).exclude(id=seat.id)):
            raise Invalid(f"Another member is already called “{seat}”.", "name")
    if role == Role.PLAYER:
        _step_down(seat, "role")
    seat.role = role or seat.role
    seat.version += 1
    seat.save(update_fields=["name", "role", "version"])
    forget_digests(work.campaign)
    work.say(f"{was} is now {seat} ({seat.title})")


@action("member.hand_on", "Campaign handed on", undoable=False)
def hand_on(work: UnitOfWork, *, key: str) -> None:
    """Make a co-GM the campaign's main GM. Only the main GM can, who then becomes a co-GM."""
    heir, owner = row_in(work.campaign, members(work.campaign), key), work.seat
    if not (owner and owner.is_owner):
        raise Denied("Only the campaign’s main GM can hand it on.")
    if heir.is_owner or not heir.is_gm:
        raise Invalid(f"You can hand the campaign on only to a co-GM, and {heir} is not one.")
    for seat in (owner, heir):
        seat.is_owner, seat.version = seat == heir, seat.version + 1
        seat.save(update_fields=["is_owner", "version"])
    forget_digests(work.campaign)
    work.say(f"{owner} handed the campaign on to {heir}")


@action("member.remove", "Left or removed", for_players=True, undoable=False)
def remove_member(work: UnitOfWork, *, key: str) -> dict[str, str]:
    """Remove a member. A player can remove only themselves. Their characters stay, unplayed."""
    seat = row_in(work.campaign, members(work.campaign), key)
    leaving = seat == work.seat
    if work.by_player and not leaving:
        raise NotFound()
    _step_down(seat)
    characters = list(seat.characters.all())
    for character in characters:
        character.player = None
        work.explain(f"{character} has no player now.")
    work.save(*characters)
    Token.objects.filter(user=seat.user_id, campaign=work.campaign).delete()
    receipt = _receipt(work.campaign.id, seat.user_id)
    seat.user, seat.digests = None, {}
    seat.save(update_fields=["user", "digests"])
    forget_digests(work.campaign)
    work.say(f"{seat} left the campaign" if leaving else f"Removed {seat} from the campaign")
    return {"receipt": receipt} if leaving else {}


def has_left(campaign_id: str, user_id: int | None) -> bool:
    """Whether this account has left. It lets the second half of a double tap succeed."""
    gone = Entry.objects.filter(campaign=campaign_id, kind=remove_member.kind)
    return gone.filter(result__receipt=_receipt(campaign_id, user_id)).exists()


def _receipt(campaign_id: str, user_id: int | None) -> str:
    # A keyed hash, because the journal is exported and must not identify an account.
    return salted_hmac("left", f"{campaign_id} {user_id}", algorithm="sha256").hexdigest()


def _step_down(seat: Seat, field: str | None = None) -> None:
    if seat.is_owner:
        raise Denied(f"{seat} is the main GM, and must hand the campaign on first.", field)
    # Otherwise they could use one of their own invites to get back in.
    Invite.objects.filter(made_by=seat, taken_by=None).update(revoked=True)
