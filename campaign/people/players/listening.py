"""The stream that a GM's or a player's open page listens to."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.http import HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaign.core import pushing
from campaign.core.campaigns.models import UNDELETED, Role, Seat
from campaign.core.players.projection import edition
from campaign.web.access import SeatRequest, player_page
from campaign.web.listening import Listener, listen


@dataclass(frozen=True, kw_only=True)
class SeatListener(Listener):
    # Its hash. A new password signs out every other browser.
    password: str

    @classmethod
    def editions(cls, listeners: Collection[SeatListener]) -> dict[Listener, str]:
        sessions = Session.objects.filter(expire_date__gt=timezone.now())
        sessions = sessions.filter(pk__in={each.session for each in listeners})
        signed_in = set(sessions.values_list("pk", flat=True))
        seats = Seat.objects.filter(UNDELETED, campaign__in={each.campaign for each in listeners})
        rows = seats.values_list(
            "campaign", "user", "user__password", "role", "digests", "campaign__serial"
        )
        seen = {
            (campaign, str(user), password): edition(digests) + (f" {serial}" * (role == Role.GM))
            for campaign, user, password, role, digests, serial in rows
        }
        return {
            each: seen[who]
            for each in listeners
            if each.session in signed_in
            if (who := (each.campaign, each.account, each.password)) in seen
        }


@player_page(visit=False)
@require_safe
def pushes(request: SeatRequest) -> HttpResponse:
    user: Any = request.user
    session = request.session.session_key or ""
    listener = SeatListener(request.campaign.id, str(user.pk), session, password=user.password)
    return listen(request, listener)


@receiver(post_delete, sender=Session)
def _end_its_streams(**signal: Any) -> None:
    pushing.notify(pushing.EVERY_CAMPAIGN)
