from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key, Keys, OneOf, StrictSerializer, serializer_of
from campaign.core.campaigns.models import Game
from campaign.core.rows.keys import key_column
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH
from rules.worgav.abilities import Ability
from rules.worgav.domains import Condition, Duty, GeneralOrder, Headquarters, HoldingKind
from worgav.champions.api import Editing
from worgav.domains import holdings, services
from worgav.domains.managers import manager_for
from worgav.domains.models import Holding
from worgav.domains.player import KnownAlly, ManagedDomain, known_domains
from worgav.domains.queries import players_of


def _name(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=NAME_LENGTH, **options)


def _maybe_key() -> Key:
    return Key(required=False, allow_null=True)


def _traits() -> dict[str, Any]:
    numbers = ("count", "level", *(ability.value for ability in Ability))
    return {
        "domain": _maybe_key(),
        "place": _maybe_key(),
        "condition": OneOf(Condition, required=False),
        "duty": OneOf(Duty, required=False),
        **{name: serializers.BooleanField(required=False) for name in ("portable", "hideout")},
        **{name: serializers.IntegerField(required=False) for name in numbers},
    }


class HoldingRow(TypedDict):
    id: str
    domain: str | None
    name: str
    kind: HoldingKind
    count: int
    condition: Condition
    portable: bool
    place: str | None
    hideout: bool
    duty: str
    charisma: int
    dexterity: int
    endurance: int
    intelligence: int
    luck: int
    power: int
    level: int
    archived: bool
    version: int


class Holdings(Paged, ActionEndpoint):
    """Every holding, or one domain's. One with no `domain` is unclaimed."""

    service = holdings.add_holding
    body = serializer_of("NewHolding", {"name": _name(), "kind": OneOf(HoldingKind), **_traits()})
    query = serializer_of(
        "HoldingQuery",
        {"domain": Key(required=False), "archived": serializers.BooleanField(default=False)},
        PageQuery,
    )
    shape = HoldingRow
    computed = {"id": key_column(), "domain": key_column("domain"), "place": key_column("place")}

    def rows(self, archived: bool = False, **keys: Any) -> QuerySet[Any]:
        ids = self.campaign.ids_of(keys)
        return Holding.objects.filter(campaign=self.campaign, archived=archived, **ids)


class EditHolding(Editing):
    """Change a holding. `archived` is a loss or a death, and a new `domain` is a capture."""

    edit = holdings.edit_holding
    body = serializer_of(
        "HoldingEdit",
        {
            "name": _name(required=False),
            "archived": serializers.BooleanField(required=False),
            "version": serializers.IntegerField(required=False),
            **_traits(),
        },
    )


class Overview(CampaignEndpoint):
    """A domain as those who manage it know it."""

    game = Game.WORGAV
    for_players = True
    shape = ManagedDomain

    def get(self, request: Request, campaign: str, domain: str) -> Response:
        self.parsed_query()
        manager = manager_for(self.seat, domain)
        (known,) = known_domains(self.campaign, [manager.domain.id]).values()
        return Response({**known, "capacity": manager.capacity})


class QuartersBody(StrictSerializer):
    base = _maybe_key()
    depot = _maybe_key()
    hideouts = Keys(required=False)
    headquarters = OneOf(Headquarters, required=False)


class Quarters(ActionEndpoint):
    service = services.set_quarters
    body = QuartersBody


class Recruit(ActionEndpoint):
    service = holdings.recruit
    body = serializer_of(
        "Recruits", {"name": _name(), "count": serializers.IntegerField(default=1)}
    )


class Claim(ActionEndpoint):
    service = holdings.claim
    body = serializer_of(
        "Claim",
        {
            "finding": _maybe_key(),
            "name": _name(required=False),
            "count": serializers.IntegerField(default=1),
            "codex_action": serializers.CharField(max_length=LINE_LENGTH, required=False),
        },
    )


class Move(ActionEndpoint):
    service = holdings.move_holding
    body = serializer_of("HoldingMove", {"name": _name(required=False), "place": _maybe_key()})


class GeneralOrders(ActionEndpoint):
    service = services.give_general_orders
    body = serializer_of(
        "GeneralOrders", {"orders": serializers.ListField(child=OneOf(GeneralOrder), max_length=50)}
    )


class SpecialOrders(ActionEndpoint):
    service = services.give_special_order
    body = serializer_of(
        "NewSpecialOrder",
        {"text": serializers.CharField(max_length=LINE_LENGTH), "member": _maybe_key()},
    )


class EndOrder(ActionEndpoint):
    service = services.end_special_order


class Candidates(TypedDict):
    candidates: list[KnownAlly]


class Allies(ActionEndpoint):
    """The players who can be put on the Master and Commander list."""

    service = services.set_allies
    body = serializer_of("Allies", {"members": Keys()})
    shape = Candidates

    def get(self, request: Request, campaign: str, domain: str) -> Response:
        self.parsed_query()
        manager_for(self.seat, domain)
        seats = players_of(self.campaign)
        return Response({"candidates": [{"id": seat.key, "name": seat.name} for seat in seats]})


class Findings(ActionEndpoint):
    service = services.record_finding
    body = serializer_of(
        "NewFinding",
        {
            "rival": _maybe_key(),
            "holding": _maybe_key(),
            "note": serializers.CharField(max_length=LINE_LENGTH, required=False, allow_blank=True),
        },
    )


class Forget(ActionEndpoint):
    service = services.forget_finding


DOMAIN = "domains/<key:domain>/"
campaign_urls = [
    path("holdings/", Holdings.as_view(), name="holdings"),
    path("holdings/<key:key>/", EditHolding.as_view(), name="holding"),
    path(f"{DOMAIN}overview/", Overview.as_view(), name="domain-overview"),
    path(f"{DOMAIN}quarters/", Quarters.as_view(), name="domain-quarters"),
    *action_paths(f"{DOMAIN}recruits/", Recruit, "domain-recruit"),
    # A claim has no preview, which would let a player watch for a rival's.
    path(f"{DOMAIN}claims/", Claim.as_view(), name="domain-claim"),
    path(f"{DOMAIN}holdings/<key:holding>/move/", Move.as_view(), name="domain-holding"),
    path(f"{DOMAIN}general-orders/", GeneralOrders.as_view(), name="domain-orders"),
    path(f"{DOMAIN}special-orders/", SpecialOrders.as_view(), name="domain-special-order"),
    path(f"{DOMAIN}special-orders/<key:order>/end/", EndOrder.as_view(), name="domain-end-order"),
    path(f"{DOMAIN}allies/", Allies.as_view(), name="domain-allies"),
    path(f"{DOMAIN}findings/", Findings.as_view(), name="domain-find"),
    path(f"{DOMAIN}findings/<key:finding>/forget/", Forget.as_view(), name="domain-forget"),
]
