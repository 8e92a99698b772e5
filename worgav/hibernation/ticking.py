"""Running the ticks that are due, each exactly once.

A batch holds its campaigns' locks, which other workers skip. What a tick did and the counter that
says it has run commit together, so a worker that is killed leaves neither.
"""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db import transaction
from django.db.models import DateTimeField, F, Func
from django.db.models.functions import Now

from campaign.core.campaigns.models import Campaign
from campaign.core.jobs.queue import LEEWAY
from campaign.core.journal.actions import Actor, lock
from campaign.core.journal.dice import FairDice, LoggedDice
from campaign.core.journal.models import Entry
from campaign.core.outages import outage
from campaign.core.refusals import Conflict, NotFound
from campaign.core.rows.keys import KEY_LENGTH
from rules.dice import Dice
from rules.worgav.hibernation import tick
from worgav.hibernation.garrisons import enemies, garrisons, threats_to
from worgav.hibernation.models import Command, Vigil
from worgav.hibernation.presence.models import Presence
from worgav.hibernation.queries import (
    INTERVAL,
    domains_with_state,
    due,
    hibernating,
    raids_to_answer,
)
from worgav.hibernation.services import Turn, record_tick
from worgav.hibernation.vigils import end_lapsed_commands, settle, unsettled

log = logging.getLogger(__name__)

# A GM's write waits for any batch that holds their campaign's lock, so batches stay small.
BATCH = 200
# The last time at which a tick fell due. Those before it that were missed are dropped.
_LAST_DUE = Func(INTERVAL, Now(), F("since"), function="date_bin", output_field=DateTimeField())


class Woken(Exception):
    """Somebody came back to one of these domains, so its tick must not count."""


def sweep() -> None:
    _follow_the_clock_back()
    end_lapsed_commands(Command.objects.all())
    for campaign in set(unsettled().values_list("campaign", flat=True)):
        try:
            with transaction.atomic():
                if _claim([campaign]):
                    settle(campaign)
        except Exception:
            log.exception("The domains of campaign %s could not be settled.", campaign)
    # An id begins with its campaign's, so this keeps each campaign's domains together.
    ids = list(due().order_by("id").values_list("id", flat=True))
    for start in range(0, len(ids), BATCH):
        tick_due(ids[start : start + BATCH])


@transaction.atomic
def _follow_the_clock_back() -> None:
    """If the clock was set back, reset the times now in the future, which would delay ticks."""
    ahead = Now() + LEEWAY
    Presence.objects.filter(seen_at__gt=ahead).update(seen_at=Now())
    Vigil.objects.filter(failed_at__gt=ahead).update(failed_at=Now())
    early = Vigil.objects.filter(since__gt=ahead)
    if campaigns := list(early.values_list("campaign", flat=True)):
        early.filter(campaign__in=_claim(campaigns)).update(since=Now())


def tick_due(ids: Sequence[str]) -> None:
    """Tick those of these domains that are due. A batch that fails is halved to find the cause."""
    try:
        with transaction.atomic():
            claimed = due().filter(id__in=ids, campaign__in=_claim(ids))
            if counts := dict(claimed.values_list("id", "vigil__ticks")):
                _play(counts, FairDice())
    except Woken:
        tick_due(ids)
    except Exception:
        if len(ids) == 1:
            _fail(ids[0])
        else:
            tick_due(ids[: len(ids) // 2])
            tick_due(ids[len(ids) // 2 :])


@dataclass(frozen=True)
class Ticked:
    ticks: int
    # Null for a quiet tick.
    entry: Entry | None


def tick_now(gm: Actor, domain: str, dice: Dice | None = None) -> Ticked:
    """Run one extra tick, even in a pause. The regular ticks keep their times."""
    pk = gm.campaign_id + domain
    try:
        return _tick_now(gm, pk, dice or FairDice())
    except Conflict, NotFound:
        raise
    except Woken:
        raise Conflict("Somebody has just come back to this domain.") from None
    except Exception as error:
        if outage(error):
            raise
        _fail(pk)
        raise Conflict(
            "The tick failed, and changed nothing. The server's log says why."
        ) from error


@transaction.atomic
def _tick_now(gm: Actor, pk: str, dice: Dice) -> Ticked:
    lock(gm.campaign_id)
    if not domains_with_state().filter(id=pk).exists():
        raise NotFound()
    settle(gm.campaign_id)
    vigil = Vigil.objects.get(domain=pk)
    if gm.request_key and gm.request_key == vigil.request_key:
        return Ticked(vigil.ticks, Entry.objects.filter(id=gm.campaign_id + vigil.entry).first())
    if not hibernating().filter(id=pk).exists():
        raise Conflict("This domain is not hibernating, so the AI does nothing in it.")
    entry = _play({pk: vigil.ticks}, dice).get(pk)
    asked = {"request_key": gm.request_key, "entry": entry.key if entry else ""}
    Vigil.objects.filter(domain=pk).update(**asked)
    return Ticked(vigil.ticks + 1, entry)


def _claim(ids: Sequence[str]) -> list[str]:
    """Lock the campaigns of these rows. Busy ones are skipped, and left for the next sweep."""
    campaigns = Campaign.objects.filter(id__in={pk[:KEY_LENGTH] for pk in ids})
    free = campaigns.select_for_update(no_key=True, skip_locked=True)
    return list(free.values_list("id", flat=True))


def _play(counts: Mapping[str, int], dice: Dice) -> dict[str, Entry]:
    """One tick of each of these domains, given how many each has had. Their locks are held."""
    ids, entries = list(counts), {}
    raids = enemies(raids_to_answer().filter(domain__in=ids))
    threats = threats_to(ids)
    for pk, garrison in garrisons(ids).items():
        faces: list[dict[str, int]] = []
        played = tick(garrison, LoggedDice(dice, faces, typed=False), raids[pk], threats[pk])
        if not played.quiet:
            turn = Turn(pk, counts[pk] + 1, garrison, raids[pk], played, faces)
            entries[pk] = record_tick(Actor(pk[:KEY_LENGTH]), turn=turn)
    # Check this last: a player can come back at any moment, without waiting for the lock.
    still = Vigil.objects.filter(domain__in=hibernating().filter(id__in=ids).values("id"))
    if still.update(ticks=F("ticks") + 1, since=_LAST_DUE, failed_at=None) < len(ids):
        raise Woken
    return entries


def _fail(pk: str) -> None:
    log.exception("The tick of domain %s failed.", pk)
    Vigil.objects.filter(domain=pk).update(failed_at=Now())
