from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaign.core.accounts.models import User
from campaign.core.campaigns.models import UNDELETED, Campaign
from campaign.core.characters.models import Character
from campaign.core.characters.queries import party
from campaign.core.refusals import NotFound
from campaign.core.rows.prepared import prepared
from campaign.people.invites.models import Invite, still_open


def invites() -> QuerySet[Invite]:
    return Invite.objects.select_related("campaign", "character", "made_by", "taken_by")


def open_invites(campaign: Campaign) -> QuerySet[Invite]:
    return invites().filter(still_open(), campaign=campaign).order_by("serial")


def invite_with(code: str, user: User | None = None) -> Invite:
    """An invite that is open, or that this account used. Any other gives the same 404."""
    usable = still_open() | Q(taken_by__user=user) if user else still_open()
    invite = invites().filter(usable, UNDELETED, code=code).first()
    if invite is None:
        raise NotFound()
    return invite


def unplayed(campaign: Campaign) -> QuerySet[Character]:
    # Checks the seat's user, because an undo can give a character back to an empty seat.
    return party(campaign).filter(player__user=None)


def uninvited(campaign: Campaign) -> list[Character]:
    return _uninvited(campaign, timezone.now())


@prepared
def _uninvited(campaign: Campaign, now: datetime) -> QuerySet[Character]:
    invited = Invite.objects.filter(still_open(now), campaign=campaign, character__isnull=False)
    return unplayed(campaign).exclude(id__in=invited.values("character"))


def has_lost_its_character(invite: Invite) -> bool:
    """Whether its character has since been given a player, archived or removed by an undo."""
    wanted = invite.character_id
    return wanted is not None and not unplayed(invite.campaign).filter(id=wanted).exists()
