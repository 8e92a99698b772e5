"""What a GM does with webhooks. None of it is an action, since the journal is exported."""

from collections.abc import Sequence
from typing import Annotated

from django.db import transaction
from django.utils import timezone

from campaign.core.campaigns.models import Seat
from campaign.core.journal.actions import BEFORE_COMMIT, check_request_key, lock
from campaign.core.journal.arguments import Ask, Name, Omittable
from campaign.core.refusals import Conflict, Invalid, KeyReused, NotFound
from campaign.core.rows import names
from campaign.ops.webhooks import addresses, discord, outbox, signed
from campaign.ops.webhooks.models import Delivery, Format, Kind, State, Webhook
from campaign.ops.webhooks.queries import topics_for, webhook_in, webhooks_of

# Importing it adds the hook that makes and removes announcements, which must run before ours.
from campaign.world.announcements import services as _announcements  # noqa: F401
from campaign.world.announcements.models import Audience, Topic

MOST_WEBHOOKS = 10
TEST = "This is a test from Tablekeep. News of the campaign will arrive here."

BEFORE_COMMIT.add(outbox.follow_announcements)


@transaction.atomic
def add_webhook(
    seat: Seat,
    request_key: str = "",
    *,
    url: Annotated[str, Ask(most=addresses.LONGEST_ADDRESS)],
    format: Annotated[  # noqa: A002 (the API's name for it)
        Omittable[Format], Ask(help="By default, `discord` for a Discord address and else `json`.")
    ] = None,
    audience: Audience = Audience.PARTY,
    topics: Annotated[Omittable[Sequence[Topic]], Ask(help="By default, all of its own.")] = None,
    name: Name = "",
) -> Webhook:
    check_request_key(request_key)
    campaign, url = lock(seat.campaign_id), addresses.checked(url)
    webhook = Webhook(
        campaign=campaign,
        keeper=seat,
        name=names.tidy(name),
        url=url,
        secret=signed.new_secret(),
        format=format or (Format.DISCORD if discord.is_its_address(url) else Format.JSON),
        audience=audience,
        topics=topics_for(audience) if topics is None else _chosen(topics, audience),
        request_key=request_key,
    )
    held = webhooks_of(campaign)
    if request_key and (earlier := held.filter(keeper=seat, request_key=request_key).first()):
        if _asked(earlier) != _asked(webhook):
            raise KeyReused()
        return earlier
    _refuse_a_twin(webhook)
    if held.count() >= MOST_WEBHOOKS:
        raise Invalid(f"A campaign has at most {MOST_WEBHOOKS} webhooks. Remove one first.")
    webhook.save(force_insert=True)
    return webhook


@transaction.atomic
def edit_webhook(
    seat: Seat,
    key: str,
    *,
    url: Annotated[str, Ask(most=addresses.LONGEST_ADDRESS)] = "",
    topics: Omittable[Sequence[Topic]] = None,
    name: Omittable[Name] = None,
) -> Webhook:
    webhook = webhook_in(seat.campaign, key, lock=True)
    waiting = webhook.deliveries.filter(state=State.WAITING)
    if name is not None:
        webhook.name = names.tidy(name)
    if topics is not None:
        webhook.topics = [*_chosen(topics, webhook.audience)]
        unwanted = waiting.filter(kind=Kind.ANNOUNCEMENT).exclude(topic__in=webhook.topics)
        unwanted.update(state=State.CANCELLED, problem="Its topic was switched off.")
    if url and (url := addresses.checked(url)) != webhook.url:
        webhook.url, webhook.keeper, webhook.stopped = url, seat, ""
        _refuse_a_twin(webhook)
        # The new address cannot delete what the old one posted.
        webhook.deliveries.exclude(parts_sent=0, posted=[]).update(parts_sent=0, posted=[])
        waiting.filter(failures__gt=0).update(failures=0, due_at=timezone.now())
    webhook.save()
    return webhook


@transaction.atomic
def remove_webhook(seat: Seat, key: str) -> None:
    webhook_in(seat.campaign, key, lock=True).delete()


@transaction.atomic
def send_test(seat: Seat, key: str, request_key: str = "") -> Delivery:
    check_request_key(request_key)
    webhook = webhook_in(seat.campaign, key, lock=True)
    latest = webhook.deliveries.order_by("id").last()
    if latest and latest.kind == Kind.TEST and _is_repeat(latest, request_key):
        return latest
    _start(webhook, seat)
    return webhook.deliveries.create(kind=Kind.TEST, text=TEST, request_key=request_key)


@transaction.atomic
def resend(seat: Seat, key: str, delivery_key: str, request_key: str = "") -> Delivery:
    check_request_key(request_key)
    webhook = webhook_in(seat.campaign, key, lock=True)
    delivery = webhook.deliveries.filter(key=delivery_key).first()
    if delivery is None:
        raise NotFound()
    if _is_repeat(delivery, request_key):
        return delivery
    if not delivery.can_resend:
        raise Conflict("This was undone, or is no longer wanted, so it cannot be sent again.")
    if delivery.state == State.SENT:
        delivery.parts_sent = 0
    delivery.state, delivery.due_at = State.WAITING, timezone.now()
    delivery.attempts, delivery.failures, delivery.problem = 0, 0, ""
    delivery.request_key = request_key
    delivery.save()
    _start(webhook, seat)
    return delivery


def _is_repeat(delivery: Delivery, request_key: str) -> bool:
    same_request = bool(request_key) and request_key == delivery.request_key
    return same_request or delivery.state == State.WAITING


def _start(webhook: Webhook, seat: Seat) -> None:
    """Whoever starts a stopped webhook again answers for it from then on."""
    if webhook.stopped:
        webhook.keeper, webhook.stopped = seat, ""
        webhook.save(update_fields=["keeper", "stopped"])
    outbox.send_soon()


def _chosen(topics: Sequence[Topic], audience: str) -> list[Topic]:
    offered = topics_for(audience)
    for topic in topics:
        if topic not in offered:
            raise Invalid(f"“{Topic(topic).label}” is for the other audience.", "topics")
    return [topic for topic in offered if topic in topics]


def _asked(webhook: Webhook) -> tuple[object, ...]:
    return webhook.url, webhook.format, webhook.audience, webhook.topics, webhook.name


def _refuse_a_twin(webhook: Webhook) -> None:
    others = webhooks_of(webhook.campaign).exclude(id=webhook.id)
    if others.filter(url=webhook.url, format=webhook.format, audience=webhook.audience).exists():
        raise Invalid("This campaign already sends the same news to that address.", "url")
