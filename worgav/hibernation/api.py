from collections.abc import Iterable
from datetime import datetime
from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, Lookup, action_paths
from campaign.api.paging import Paged
from campaign.api.parsing import OneOf, StrictSerializer, parse, serializer_of
from campaign.api.shapes import row_shape
from campaign.api.signatures import serializer_for
from campaign.core.campaigns.models import Game
from campaign.core.jobs.services import workers_are_running
from campaign.core.rows.keys import key_column
from rules.worgav.domains import GeneralOrder
from worgav.domains.managers import manager_for
from worgav.hibernation import services, ticking, vigils
from worgav.hibernation.forecasts import Week, week_ahead
from worgav.hibernation.log import TickRange, accounts_of, log_lines
from worgav.hibernation.models import Doubt, Raid, State
from worgav.hibernation.overview import overview
from worgav.hibernation.queries import coming_raids, doubts, pace_of


class DomainStatus(TypedDict):
    id: str
    name: str
    state: State
    ticks: int
    next_at: datetime | None
    failed: bool


class Status(services.Paced):
    workers: bool
    domains: list[DomainStatus]


class Hibernation(Lookup, ActionEndpoint):
    """The pace of the ticks, whether workers are running them, and how each domain stands."""

    service = services.set_pace
    shape = Status

    def look_up(self) -> dict[str, Any]:
        pace, (_, *named) = pace_of(self.campaign), DomainStatus.__annotations__
        domains = [
            {"id": domain.key, **{name: getattr(domain, name) for name in named}}
            for domain in overview(self.campaign)
        ]
        paced = {"minutes": pace.minutes, "paused": pace.paused}
        return {**paced, "workers": workers_are_running(), "domains": domains}


class Raids(Paged, ActionEndpoint):
    """The raids that are yet to come."""

    service = services.declare_raid
    shape = row_shape(Raid, without=["answered"], id=str)
    computed = {"id": key_column(), "domain": key_column("domain")}

    def rows(self, **_: Any) -> QuerySet[Any]:
        return coming_raids().filter(campaign=self.campaign)


class Losses(Paged, CampaignEndpoint):
    """The losses and deaths that wait for the GM."""

    game = Game.WORGAV
    shape = row_shape(Doubt, id=str, name=str)
    computed = {
        "id": key_column(),
        "domain": key_column("domain"),
        "holding": key_column("holding"),
        "name": "holding__name",
    }

    def rows(self, **_: Any) -> QuerySet[Any]:
        return doubts(self.campaign)


class Ticked(TypedDict):
    ticks: int
    entry: str | None
    summary: str | None


class TickNow(CampaignEndpoint):
    """Run one tick of a hibernating domain, even in a pause. A quiet tick has no `entry`."""

    game = Game.WORGAV
    responses = {"POST": {201: Ticked}}

    def post(self, request: Request, campaign: str, domain: str) -> Response:
        parse(self.body, request.data)
        ticked = ticking.tick_now(self.actor, domain)
        key, summary = (ticked.entry.key, ticked.entry.summary) if ticked.entry else (None, None)
        return Response({"ticks": ticked.ticks, "entry": key, "summary": summary}, 201)


class DomainEndpoint(CampaignEndpoint):
    """For whoever manages the domain."""

    game = Game.WORGAV
    for_players = True


class Log(Paged, DomainEndpoint):
    """The domain's ticks, newest first. A quiet stretch is one row."""

    shape = TickRange

    def page(self, cursor: int | None, count: int, **url: Any) -> Iterable[tuple[int, Any]]:
        manager = manager_for(self.seat, url["domain"])
        accounts = accounts_of(manager)
        # The event at the cursor may have a quiet stretch before it that is still to be sent.
        some = accounts if cursor is None else accounts.filter(number__lte=cursor)
        lines = log_lines(manager, some[: count + 1], newest=cursor is None)
        unsent = [line for line in lines if cursor is None or line["first"] < cursor]
        return [(line["first"], line) for line in unsent[:count]]


class ForecastQuery(StrictSerializer):
    orders = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=200,
        help_text="Orders to try, comma-separated.",
    )
    searches = serializers.IntegerField(required=False, help_text="Your guess at searches a week.")
    strength = serializers.IntegerField(required=False, help_text="Your guess at enemy strength.")

    def validate_orders(self, text: str) -> list[GeneralOrder]:
        return [OneOf(GeneralOrder).run_validation(word) for word in text.split(",") if word]


class Forecast(DomainEndpoint):
    """The chances of staying hidden and of holding the base for a week, on what you know."""

    query = ForecastQuery
    shape = Week

    def get(self, request: Request, campaign: str, domain: str) -> Response:
        manager = manager_for(self.seat, domain)
        return Response(week_ahead(self.seat, manager, **self.parsed_query()))


class Unjournalled(DomainEndpoint):
    """A write that leaves no journal entry. Repeating it changes nothing."""

    idempotent = False
    responses = {"POST": {204: None}}


class TakeCommand(Unjournalled):
    """For an ally: take command, which stops the AI, or hand the domain back to it."""

    body = serializer_for(vigils.set_command, "Command")

    def post(self, request: Request, campaign: str, domain: str) -> Response:
        vigils.set_command(self.seat, domain, **parse(self.body, request.data))
        return Response(status=204)


class MarkRead(Unjournalled):
    """Dismiss `while_away`. Send back the `through` that it came with."""

    body = serializer_of(
        "Read", {"through": serializers.IntegerField(min_value=0, max_value=2**31 - 1)}
    )

    def post(self, request: Request, campaign: str, domain: str) -> Response:
        vigils.mark_read(self.seat, domain, **parse(self.body, request.data))
        return Response(status=204)


DOMAIN, RAID = "domains/<key:domain>/", "raids/<key:raid>/"
campaign_urls = [
    *action_paths("hibernation/", Hibernation, "hibernation", preview=False),
    *action_paths("raids/", Raids, "raids"),
    *action_paths(f"{RAID}call-off/", services.call_off_raid, "raid-call-off", preview=False),
    *action_paths(f"{RAID}release/", services.release_raid, "raid-release", preview=False),
    path("losses/", Losses.as_view(), name="losses"),
    *action_paths("losses/<key:doubt>/", services.rule_on_loss, "loss-rule", preview=False),
    path(f"{DOMAIN}tick/", TickNow.as_view(), name="domain-tick"),
    path(f"{DOMAIN}ticks/", Log.as_view(), name="domain-ticks"),
    path(f"{DOMAIN}forecast/", Forecast.as_view(), name="domain-forecast"),
    path(f"{DOMAIN}command/", TakeCommand.as_view(), name="domain-command"),
    path(f"{DOMAIN}read/", MarkRead.as_view(), name="domain-read"),
]
