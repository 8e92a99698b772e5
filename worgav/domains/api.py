from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import URLPattern, path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, Lookup, action_paths
from campaign.api.paging import ModelPages, PageQuery
from campaign.api.shapes import row_shape
from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import Action
from worgav.champions.endpoints import edit_path
from worgav.domains import holdings, services
from worgav.domains.managers import manager_for
from worgav.domains.models import Holding
from worgav.domains.player import KnownAlly, ManagedDomain, known_domain
from worgav.domains.queries import players_of


class HoldingQuery(PageQuery):
    archived = serializers.BooleanField(default=False)


class Holdings(ModelPages, ActionEndpoint):
    """Every holding, or one domain's. One with no `domain` is unclaimed."""

    service = holdings.add_holding
    query = HoldingQuery
    shape = row_shape(Holding, id=str, version=int)
    model = Holding

    def rows(self, archived: bool = False, **keys: Any) -> QuerySet[Any]:
        return super().rows(**keys).filter(archived=archived)


class Overview(Lookup):
    """What the players who manage a domain know about it."""

    game = Game.WORGAV
    for_players = True

    def look_up(self, domain: str) -> ManagedDomain:
        manager = manager_for(self.seat, domain)
        known = known_domain(self.seat, manager.domain)
        return {**known, "capacity": manager.capacity}


class Candidates(TypedDict):
    candidates: list[KnownAlly]


class Allies(Lookup, ActionEndpoint):
    """The players who can be put on the Master and Commander list."""

    service = services.set_allies

    def look_up(self, domain: str) -> Candidates:
        manager_for(self.seat, domain)
        seats = players_of(self.campaign)
        return {"candidates": [{"id": seat.key, "name": seat.name} for seat in seats]}


DOMAIN = "domains/<key:domain>/"


def _post(route: str, handler: Action[...] | type[ActionEndpoint], name: str) -> list[URLPattern]:
    return action_paths(DOMAIN + route, handler, name, preview=False)


campaign_urls = [
    *action_paths("holdings/", Holdings, "holdings", preview=False),
    edit_path("holdings/<key:key>/", holdings.edit_holding, "holding"),
    path(f"{DOMAIN}overview/", Overview.as_view(), name="domain-overview"),
    *_post("quarters/", services.set_quarters, "domain-quarters"),
    *action_paths(f"{DOMAIN}recruits/", holdings.recruit, "domain-recruit"),
    # A claim has no preview. A player could repeat one to learn when a rival claims the same thing.
    *_post("claims/", holdings.claim, "domain-claim"),
    *_post("holdings/<key:holding>/move/", holdings.move_holding, "domain-holding"),
    *_post("general-orders/", services.give_general_orders, "domain-orders"),
    *_post("special-orders/", services.give_special_order, "domain-special-order"),
    *_post("special-orders/<key:order>/end/", services.end_special_order, "domain-end-order"),
    *_post("allies/", Allies, "domain-allies"),
    *_post("findings/", services.record_finding, "domain-find"),
    *_post("findings/<key:finding>/forget/", services.forget_finding, "domain-forget"),
]
