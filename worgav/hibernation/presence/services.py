"""Coming and going. None of it is journalled, so it never fills the journal or blocks an undo."""

from datetime import timedelta
from typing import Annotated, Any

from django.contrib.auth.signals import user_logged_out
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from campaign.core.accounts.models import User
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game, Seat
from campaign.core.campaigns.seating import ON_ACTIVITY, members, seats_of
from campaign.core.hooks import Hook
from campaign.core.journal.arguments import Ask, Key, Omittable
from campaign.core.refusals import Denied
from campaign.core.rows.prepared import first, prepared
from worgav.hibernation.presence.models import Leave, Presence
from worgav.hibernation.presence.queries import LATELY

# Activity is written down no more often than this, so most requests only read one row.
GRAIN = timedelta(minutes=1)

# Called once a member has come back or gone.
AFTER_COMING_OR_GOING = Hook[[Seat]]()


@ON_ACTIVITY.add
def arrive(seat: Seat) -> None:
    if not seat.campaign.plays(Game.WORGAV):
        return
    now = timezone.now()
    last = first(_stay_of(seat))
    if last is None:
        _move(seat, "")
        seat.refresh_from_db(fields=["digests"])  # for the page that they are opening
    elif now - last.seen_at >= GRAIN:
        Presence.objects.filter(seat=seat, left="").update(seen_at=now)


@prepared
def _stay_of(seat: Seat) -> QuerySet[Presence]:
    return Presence.objects.filter(LATELY, seat=seat, left="")


Whom = Annotated[Omittable[Key], Ask(help="A GM may name another member. By default, the caller.")]


def set_away(caller: Seat, *, away: bool, member: Whom = None) -> None:
    """Anybody may step away or come back. A GM may also do so for another `member`."""
    if member in (None, caller.key):
        _move(caller, Leave.STEPPED_AWAY if away else "")
    elif caller.is_gm:
        seat = row_in(caller.campaign, members(caller.campaign), str(member))
        _move(seat, Leave.MARKED if away else "")
    else:
        raise Denied("Only a GM can mark somebody else as away or here.", "member")


@receiver(user_logged_out)
def sign_out(user: User | None, **_: Any) -> None:
    if user:
        for seat in seats_of(user).filter(presence__left=""):
            _move(seat, Leave.SIGNED_OUT)


def _move(seat: Seat, left: str) -> None:
    # Committed by itself, before any lock is asked for, so that a tick under way sees it.
    Presence.objects.bulk_create(
        [Presence(seat=seat, seen_at=timezone.now(), left=left)],
        update_conflicts=True,
        unique_fields=["seat"],
        update_fields=["left"] if left else ["left", "seen_at"],
    )
    AFTER_COMING_OR_GOING(seat)
