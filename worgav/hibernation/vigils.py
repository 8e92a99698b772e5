"""Falling asleep and waking. None of it is journalled, but the players' pages follow it."""

from typing import Any

from django.db import transaction
from django.db.models import F, Max, Q, QuerySet
from django.db.models.functions import Least, Now

from campaign.core.campaigns.models import Seat
from campaign.core.journal.actions import lock
from campaign.core.players.projection import refresh_digests
from campaign.core.refusals import Denied, NotFound
from worgav.domains.managers import WHEN_MANAGED, Manager, manager_for
from worgav.domains.models import Ally, Member
from worgav.hibernation.models import Account, Bookmark, Command, State, Vigil
from worgav.hibernation.presence.queries import present
from worgav.hibernation.presence.services import AFTER_COMING_OR_GOING
from worgav.hibernation.queries import domains_with_state


def unsettled() -> QuerySet[Any]:
    """The domains whose stored `Vigil` no longer matches their real state."""
    return domains_with_state().filter(Q(vigil__isnull=True) | ~Q(vigil__state=F("state")))


def end_lapsed_commands(commands: QuerySet[Command]) -> None:
    commands.exclude(ally__seat__in=present().values("seat")).delete()


@transaction.atomic
def settle(campaign_id: str, *among: Q) -> None:
    campaign, vigils = lock(campaign_id), []
    behind = unsettled().filter(*among, campaign=campaign).select_related("vigil")
    for domain in behind.annotate(now=Now()):
        if vigil := getattr(domain, "vigil", None):
            vigil.changed_at = domain.now
        else:
            vigil = _first_vigil(domain)
        vigil.state, vigil.since, vigil.told = domain.state, domain.now, vigil.ticks
        if vigil.state != State.HIBERNATING:
            vigil.failed_at = None
        vigil.save()
        vigils.append(vigil)
    refresh_digests(campaign, vigils)


def _first_vigil(domain: Any) -> Vigil:
    # A domain that a redo brought back has its accounts, and counts on from them.
    last = Account.objects.filter(domain=domain).aggregate(last=Max("number", default=0))["last"]
    # One that no player has ever come to has been hibernating all along.
    visited = Member.objects.filter(domain=domain, champion__player__presence__isnull=False)
    changed_at = domain.now if visited.exists() else None
    return Vigil(domain=domain, campaign_id=domain.campaign_id, ticks=last, changed_at=changed_at)


@AFTER_COMING_OR_GOING.add
def follow(seat: Seat) -> None:
    end_lapsed_commands(Command.objects.filter(ally__seat=seat))
    if unsettled().filter(_managed_by(seat)).exists():
        settle(seat.campaign_id, _managed_by(seat))


def _managed_by(seat: Seat) -> Q:
    """Only these domains are updated at once. Otherwise a player could see a rival come and go."""
    own = Member.objects.filter(champion__player=seat).values("domain")
    return Q(id__in=own) | Q(id__in=Ally.objects.filter(seat=seat).values("domain"))


@WHEN_MANAGED.add
def note_command(manager: Manager) -> None:
    """An ally who does anything in a domain has taken command of it."""
    if isinstance(manager.granted_by, Ally):
        Command.objects.get_or_create(ally=manager.granted_by)


@transaction.atomic
def set_command(seat: Seat, domain: str, *, managing: bool) -> None:
    lock(seat.campaign_id)
    manager = manager_for(seat, domain)
    if not isinstance(manager.granted_by, Ally):
        raise Denied("Only an ally on the Master and Commander list can do this.")
    if managing:
        note_command(manager)
    else:
        Command.objects.filter(ally=manager.granted_by).delete()
    settle(seat.campaign_id, _managed_by(seat))


@transaction.atomic
def mark_read(seat: Seat, domain: str, *, through: int) -> None:
    """Dismiss "While you were away", as far as the tick that the reader was shown."""
    campaign = lock(seat.campaign_id)
    own = Member.objects.filter(domain=campaign.id_of(domain), champion__player=seat)
    if not own.exists():
        raise NotFound()
    read = own.filter(domain__vigil__isnull=False).values_list(
        "id", Least("domain__vigil__ticks", through)
    )
    marks = [Bookmark(member_id=member, ticks=ticks) for member, ticks in read]
    for mark in marks:
        mark.save()
    refresh_digests(campaign, marks)
