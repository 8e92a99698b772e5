from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, Done, Perhaps, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key, Keys, OneOf, StrictSerializer
from campaign.core.campaigns.models import Game
from campaign.core.lists.services import Saved
from campaign.core.rows.keys import key_column
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH
from worgav.champions.api import Editing, Versioned
from worgav.domains.managers import manager_for
from worgav.domains.missions import rewards, services
from worgav.domains.missions.models import Mission, Status
from worgav.domains.missions.player import KnownMission, all_of, known_mission
from worgav.life.guardians.endpoints import Text


class MissionRow(TypedDict):
    id: str
    domain: str
    name: str
    kind: str
    briefing: str
    assigned_by: str
    status: Status
    hub: str | None
    drawn: list[str]
    life_support: bool
    sealed_orders: str
    opened_orders: str
    reward_credits: int
    reward_xp: int
    paid: bool


class MissionQuery(PageQuery):
    domain = Key(required=False)


class Missions(Paged, CampaignEndpoint):
    """Every mission, with its sealed orders. Players find theirs in `me/`."""

    game = Game.WORGAV
    query = MissionQuery
    shape = MissionRow
    computed = {"id": key_column(), "domain": key_column("domain"), "hub": key_column("hub")}

    def rows(self, **keys: Any) -> QuerySet[Any]:
        return Mission.objects.filter(campaign=self.campaign, **self.campaign.ids_of(keys))


class Reward(StrictSerializer):
    reward_credits = serializers.IntegerField(required=False)
    reward_xp = serializers.IntegerField(required=False)


class NewMission(Reward):
    name = serializers.CharField(max_length=NAME_LENGTH)
    kind = serializers.CharField(max_length=LINE_LENGTH, required=False, allow_blank=True)
    briefing = serializers.CharField(max_length=TEXT_LENGTH, required=False, allow_blank=True)
    hub = Key(required=False, allow_null=True)
    sealed_orders = serializers.CharField(max_length=TEXT_LENGTH, required=False, allow_blank=True)


class Assign(Paged, ActionEndpoint):
    """All of a domain's missions as its players know them, oldest first."""

    service = services.assign_mission
    body = NewMission
    shape = KnownMission

    def page(self, cursor: int | None, count: int, **url: Any) -> list[tuple[int, Any]]:
        # By place in the list: a serial's gaps would show a player the GM's secret rows.
        start = min(cursor or 0, 2**31)
        rows = all_of(manager_for(self.seat, url["domain"]).domain).order_by("serial")
        return list(enumerate(map(known_mission, rows[start : start + count]), start + 1))


class MissionEdit(Reward, Versioned):
    name = Text()
    kind = Text(LINE_LENGTH)
    briefing = Text(TEXT_LENGTH)
    opened_orders = Text(TEXT_LENGTH)


class OneMission(Editing):
    """Write the fields that are given. A commander can give only `name`, `kind` and `briefing`."""

    for_players = True
    edit = services.edit_mission
    body = MissionEdit

    def answers(self, method: str) -> dict[int, Any]:
        return {200: (Perhaps(Done), Saved)}


class Payment(Reward):
    champions = Keys(required=False)


class Pay(ActionEndpoint):
    service = rewards.pay_reward
    body = Payment


class SealedOrders(StrictSerializer):
    sealed_orders = Text(TEXT_LENGTH, required=True)


class Seal(ActionEndpoint):
    service = services.seal_orders
    body = SealedOrders


class MissionStep(StrictSerializer):
    step = OneOf(services.Move)


class Advance(ActionEndpoint):
    service = services.advance_mission
    body = MissionStep


MISSIONS = "domains/<key:domain>/missions/"
campaign_urls = [
    path("missions/", Missions.as_view(), name="missions"),
    path(MISSIONS, Assign.as_view(), name="mission-assign"),
    path(f"{MISSIONS}<key:mission>/", OneMission.as_view(), name="mission"),
    *action_paths(f"{MISSIONS}<key:mission>/reward/", Pay, "mission-reward"),
    path(f"{MISSIONS}<key:mission>/seal/", Seal.as_view(), name="mission-seal"),
    path(f"{MISSIONS}<key:mission>/steps/", Advance.as_view(), name="mission-step"),
]
