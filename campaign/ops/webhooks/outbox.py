"""Writes deliveries for the announcements that an entry makes or removes, in its transaction."""

from datetime import timedelta
from functools import partial
from operator import attrgetter

from django.db import transaction
from django.utils import timezone

from campaign.core.jobs.queue import wake
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.ops.webhooks.models import Delivery, Kind, State, Webhook
from campaign.world.announcements.models import Announcement

SEND = "send_webhooks"
# Time for the GM to undo a slip.
WAIT = timedelta(seconds=10)


def follow_announcements(work: UnitOfWork) -> None:
    if work.preview:
        return
    writes = work.changes.values()
    made = [new for old, new in writes if isinstance(new, Announcement) and old is None]
    removed = [old.id for old, new in writes if isinstance(old, Announcement) and new is None]
    if not (made or removed):
        return
    webhooks = list(Webhook.objects.filter(campaign=work.campaign).select_for_update())
    if not webhooks:
        return
    deliveries = _take_back(webhooks, removed) if removed else []
    deliveries += [
        _delivery_of(announcement, webhook)
        for announcement in sorted(made, key=attrgetter("serial"))
        for webhook in webhooks
        # A redo may bring back something from before the webhook was added.
        if announcement.topic in webhook.topics and announcement.at >= webhook.created_at
    ]
    for delivery in deliveries:
        if delivery.webhook.stopped:
            delivery.state, delivery.problem = State.FAILED, delivery.webhook.stopped
    if Delivery.objects.bulk_create(deliveries):
        send_soon()


def send_soon() -> None:
    transaction.on_commit(partial(wake, SEND))


def _delivery_of(announcement: Announcement, webhook: Webhook) -> Delivery:
    copied = ("topic", "text", "picture", "at", "date")
    return Delivery(
        webhook=webhook,
        kind=Kind.ANNOUNCEMENT,
        announcement=announcement.id,
        due_at=timezone.now() + WAIT,
        **{name: getattr(announcement, name) for name in copied},
    )


def _take_back(webhooks: list[Webhook], removed: list[str]) -> list[Delivery]:
    """Cancel what still waits. Returns an undo for each message that a receiver may have."""
    standing = Delivery.objects.filter(announcement__in=removed, undone=False)
    begun = list(standing.filter(begun=True).order_by("-id"))
    standing.filter(state=State.WAITING).update(state=State.CANCELLED, problem="")
    standing.update(undone=True)
    by_id = {webhook.id: webhook for webhook in webhooks}
    return [
        Delivery(webhook=by_id[each.webhook_id], kind=Kind.UNDO, undoes=each, text=each.text)
        for each in begun
    ]
