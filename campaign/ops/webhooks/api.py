from collections.abc import Iterable
from datetime import datetime
from typing import Any, TypedDict

from django.db.models import F, QuerySet
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.paging import Columns, Paged, microseconds, one_row
from campaign.api.parsing import parse
from campaign.api.signatures import serializer_for
from campaign.ops.webhooks import services
from campaign.ops.webhooks.models import Delivery, Format, Kind, State, Webhook
from campaign.ops.webhooks.queries import webhook_in, webhooks_of
from campaign.world.announcements.models import Audience, Topic


class WebhookRow(TypedDict):
    id: str
    name: str
    host: str
    format: Format
    audience: Audience
    topics: list[Topic]
    stopped: str
    created_at: datetime


class NewWebhook(WebhookRow):
    secret: str


class DeliveryRow(TypedDict):
    id: str
    kind: Kind
    topic: str
    text: str
    at: datetime
    state: State
    undone: bool
    attempts: int
    problem: str


DELIVERY: Columns = {name: name for name in DeliveryRow.__annotations__} | {"id": F("key")}


def _shown(webhook: Webhook) -> dict[str, Any]:
    return {name: getattr(webhook, name) for name in WebhookRow.__annotations__}


class Webhooks(Paged, CampaignEndpoint):
    """Where announcements are sent. `secret` is returned only once, and `url` never."""

    body = serializer_for(services.add_webhook, "WebhookBody")
    responses = {"POST": {201: NewWebhook}}
    shape = WebhookRow

    def page(self, cursor: int | None, count: int, **_: Any) -> Iterable[tuple[int, Any]]:
        webhooks = webhooks_of(self.campaign).annotate(made=microseconds("created_at"))
        return [(each.made, _shown(each)) for each in webhooks.filter(made__gt=cursor or 0)[:count]]

    def post(self, request: Request, campaign: str) -> Response:
        made = services.add_webhook(self.seat, self.request_key, **parse(self.body, request.data))
        return Response({**_shown(made), "secret": made.secret}, 201)


class OneWebhook(CampaignEndpoint):
    """`stopped` says why a webhook has stopped. A new `url`, a test or a resend starts it again."""

    idempotent = False
    body = serializer_for(services.edit_webhook, "WebhookEditBody")
    responses = {"DELETE": {204: None}}
    shape = WebhookRow

    def get(self, request: Request, campaign: str, webhook: str) -> Response:
        self.parsed_query()
        return Response(_shown(webhook_in(self.campaign, webhook)))

    def patch(self, request: Request, campaign: str, webhook: str) -> Response:
        edited = services.edit_webhook(self.seat, webhook, **parse(self.body, request.data))
        return Response(_shown(edited))

    def delete(self, request: Request, campaign: str, webhook: str) -> Response:
        services.remove_webhook(self.seat, webhook)
        return Response(status=204)


class Deliveries(Paged, CampaignEndpoint):
    """A webhook's messages, newest first, and what became of each."""

    shape = DeliveryRow
    computed = DELIVERY
    position = "-id"

    def rows(self, **url: Any) -> QuerySet[Delivery]:
        return webhook_in(self.campaign, url["webhook"]).deliveries.all()


def _accepted(delivery: Delivery) -> Response:
    return Response(one_row(Delivery.objects.filter(id=delivery.id), DELIVERY), 202)


class SendTest(CampaignEndpoint):
    """Have a test message sent. The deliveries then say whether it arrived."""

    responses = {"POST": {202: DeliveryRow}}

    def post(self, request: Request, campaign: str, webhook: str) -> Response:
        parse(self.body, request.data)
        return _accepted(services.send_test(self.seat, webhook, self.request_key))


class Resend(CampaignEndpoint):
    """Have a message sent again, with the same id."""

    responses = {"POST": {202: DeliveryRow}}

    def post(self, request: Request, campaign: str, webhook: str, delivery: str) -> Response:
        parse(self.body, request.data)
        return _accepted(services.resend(self.seat, webhook, delivery, self.request_key))


_ONE = "webhooks/<key:webhook>/"
campaign_urls = [
    path("webhooks/", Webhooks.as_view(), name="webhooks"),
    path(_ONE, OneWebhook.as_view(), name="webhook"),
    path(f"{_ONE}test/", SendTest.as_view(), name="webhook-test"),
    path(f"{_ONE}deliveries/", Deliveries.as_view(), name="webhook-deliveries"),
    path(f"{_ONE}deliveries/<key:delivery>/resend/", Resend.as_view(), name="webhook-resend"),
]
