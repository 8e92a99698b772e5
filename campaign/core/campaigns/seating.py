"""Who has access to a campaign. Pages and the API both use these checks."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db.models import DateTimeField, ExpressionWrapper, F, QuerySet
from django.utils import timezone

from campaign.core.accounts.models import User
from campaign.core.campaigns.models import UNDELETED, Campaign, Game, Seat
from campaign.core.hooks import Hook
from campaign.core.refusals import NotFound
from campaign.core.rows import names
from campaign.core.rows.prepared import first, prepared

# How long a deleted campaign can be recovered.
KEPT_FOR = timedelta(days=30)

# Called when a member opens a page or makes a change. Polling does not count.
ON_ACTIVITY = Hook[[Seat]]()


def seat_at(
    campaign_id: str, user: AbstractBaseUser | AnonymousUser, game: Game | None, *, gm: bool
) -> Seat:
    seat = first(_held_by(campaign_id, user.pk))
    if seat is None or (gm and not seat.is_gm) or not seat.campaign.plays(game):
        raise NotFound()
    return seat


@prepared
def _held_by(campaign_id: str, user_id: int | None) -> QuerySet[Seat]:
    # An empty seat's user is None, as is an anonymous visitor's id. They must not match.
    seats = Seat.objects.select_related("campaign").filter(UNDELETED, user__isnull=False)
    return seats.filter(campaign=campaign_id, user=user_id)


def note_activity(seat: Seat) -> None:
    ON_ACTIVITY(seat)


def seats_of(user: User) -> QuerySet[Seat]:
    """The account's seat in each of its campaigns, newest first."""
    seats = user.seats.filter(UNDELETED)
    return seats.select_related("campaign").order_by("-campaign__created_at")


def deleted_by(user: User) -> QuerySet[Any]:
    """The account's seats in deleted campaigns that it can still recover, latest first."""
    until = ExpressionWrapper(F("campaign__deleted_at") + KEPT_FOR, DateTimeField())
    own = user.seats.filter(is_owner=True).select_related("campaign").annotate(kept_until=until)
    return own.filter(kept_until__gt=timezone.now()).order_by("-kept_until")


def members(campaign: Campaign) -> QuerySet[Seat]:
    """The seats in use. An emptied seat is kept, because the journal refers to it."""
    return Seat.objects.filter(campaign=campaign, user__isnull=False).order_by("serial")


def names_in_use(seats: QuerySet[Seat]) -> set[str]:
    return {names.fold(name) for name in seats.values_list("name", flat=True)}
