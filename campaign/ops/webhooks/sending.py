"""Sends a webhook's next request: claim it, call the receiver, and record the answer.

The call is made between two short transactions, with no lock and no database connection.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from threading import Semaphore

from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from requests import Request

from campaign.core.campaigns.models import UNDELETED
from campaign.ops.webhooks import discord, signed, verdicts
from campaign.ops.webhooks.models import Delivery, Format, Kind, State, Webhook
from campaign.ops.webhooks.transport import SECONDS_TO_ANSWER
from campaign.ops.webhooks.verdicts import Next, Verdict

# If no answer is recorded in this time, the worker has died, and another may try.
CLAIM = timedelta(seconds=2 * SECONDS_TO_ANSWER + 5)
# The wait after each failure in a row. After the last, the webhook stops.
PAUSES = [timedelta(seconds=each) for each in (5, 30, 300, 1_800, 7_200, 18_000, 36_000)]
# For a receiver that only ever asks for another pause.
MOST_ATTEMPTS = 100
NO_KEEPER = "The GM who added it is no longer a GM of this campaign."
NOTHING_TO_DELETE = "Tablekeep knows of no message on Discord to delete."

# However many webhooks are sending, they leave the rest of the connections to the jobs.
_CONNECTIONS = Semaphore(2)


@contextmanager
def _briefly() -> Iterator[None]:
    with _CONNECTIONS:
        try:
            with transaction.atomic():
                yield
        finally:
            if not connection.in_atomic_block:
                connection.close()


def in_order(deliveries: QuerySet[Delivery]) -> QuerySet[Delivery]:
    """Those that wait, by webhook. A test goes first, so that the GM need not wait for a retry."""
    waiting = deliveries.filter(state=State.WAITING)
    return waiting.alias(later=~Q(kind=Kind.TEST)).order_by("webhook_id", "later", "id")


def send_next(webhook_id: str) -> datetime | None:
    """Make one request if one is due. Returns when to look again, or None if nothing waits."""
    with _briefly():
        webhook = _locked(webhook_id)
        delivery = in_order(webhook.deliveries.all()).first() if webhook else None
        if not (webhook and delivery):
            return None
        if delivery.next_attempt > timezone.now():
            return delivery.next_attempt
        left = _claim(webhook, delivery)
    if left:
        verdict = verdicts.send(left[0], to_discord=webhook.format == Format.DISCORD)
        with _briefly():
            _record(webhook, delivery.id, verdict, last=len(left) == 1)
    return timezone.now()


def _locked(webhook_id: str) -> Webhook | None:
    webhooks = Webhook.objects.filter(UNDELETED, id=webhook_id).select_related("keeper")
    return webhooks.select_for_update(of=["self"]).first()


def _claim(webhook: Webhook, delivery: Delivery) -> list[Request]:
    """The requests that this delivery has yet to make."""
    if not (webhook.keeper.user_id and webhook.keeper.is_gm):
        _stop(webhook, NO_KEEPER)
        return []
    write = discord.requests_for if webhook.format == Format.DISCORD else signed.requests_for
    left = write(delivery)[delivery.parts_sent :]
    if left:
        delivery.begun, delivery.attempts = True, delivery.attempts + 1
        webhook.free_at = timezone.now() + CLAIM
        webhook.save(update_fields=["free_at"])
    else:
        delivery.state, delivery.problem = State.CANCELLED, NOTHING_TO_DELETE
    delivery.save()
    return left


def _record(claimed: Webhook, delivery_id: int, verdict: Verdict, *, last: bool) -> None:
    webhook = Webhook.objects.select_for_update().filter(id=claimed.id).first()
    # Meanwhile it may have been removed, given a new address, or claimed by another worker.
    if webhook is None or webhook.free_at != claimed.free_at:
        return
    webhook.free_at = timezone.now() + verdict.pause
    webhook.save(update_fields=["free_at"])
    if webhook.url != claimed.url:
        return
    delivery = webhook.deliveries.get(id=delivery_id)
    if verdict.posted:
        delivery.posted.append(verdict.posted)
    if verdict.next is Next.GO_ON:
        delivery.parts_sent, delivery.failures, delivery.problem = delivery.parts_sent + 1, 0, ""
        # It may have been cancelled on the way. Its next part is then never sent.
        delivery.state = State.SENT if last else delivery.state
        if delivery.kind == Kind.TEST:
            in_order(webhook.deliveries.filter(failures__gt=0)).update(due_at=timezone.now())
    elif delivery.state == State.WAITING:
        _fail(webhook, delivery, verdict)
    delivery.save()
    if verdict.next is Next.STOP:
        _stop(webhook, verdict.problem)


def _fail(webhook: Webhook, delivery: Delivery, verdict: Verdict) -> None:
    delivery.problem = verdict.problem
    if verdict.next in (Next.SKIP, Next.STOP) or delivery.kind == Kind.TEST:
        delivery.state = State.FAILED
    elif delivery.failures >= len(PAUSES) or delivery.attempts >= MOST_ATTEMPTS:
        delivery.state = State.FAILED
        _stop(webhook, f"Every attempt failed. {verdict.problem}")
    elif verdict.next is Next.RETRY:
        delivery.due_at = timezone.now() + PAUSES[delivery.failures]
        delivery.failures += 1


def _stop(webhook: Webhook, why: str) -> None:
    webhook.stopped = why
    webhook.save(update_fields=["stopped"])
    webhook.deliveries.filter(state=State.WAITING).update(state=State.FAILED, problem=why)
