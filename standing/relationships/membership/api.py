from typing import Any, TypedDict

from django.db.models import QuerySet, Value
from django.db.models.functions import NullIf
from django.urls import path

from campaign.api.endpoints import action_paths
from campaign.api.paging import ModelPages
from campaign.core.campaigns.models import Game
from rules.standing.tiers import Effect, Tier
from standing.records.models import HeldAct
from standing.relationships.membership import services
from standing.relationships.membership.queries import held_acts


class HeldRow(TypedDict):
    id: str
    character: str
    target: str
    points: int
    tier: Tier | None
    score: int | None
    effect: Effect | None
    summary: str
    date: str


class HeldActs(ModelPages):
    """Acts toward secret members that wait to be applied or dropped, oldest first."""

    game = Game.CODEX
    model = HeldAct
    shape = HeldRow
    computed = {name: NullIf(name, Value("")) for name in ("tier", "effect")}

    def rows(self, **keys: Any) -> QuerySet[HeldAct]:
        return held_acts(self.campaign).filter(**self.campaign.ids_of(keys))


campaign_urls = [
    path("standing/held/", HeldActs.as_view(), name="held"),
    *action_paths("standing/held/settle/", services.settle_held, "settle-held"),
]
