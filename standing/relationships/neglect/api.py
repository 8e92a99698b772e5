from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path

from campaign.api.endpoints import CampaignEndpoint, action_paths
from campaign.api.paging import Paged
from campaign.core.campaigns.models import Game
from campaign.core.rows.keys import key_column
from rules.standing.tiers import Tier
from standing.records.models import Record
from standing.relationships.neglect import services
from standing.relationships.neglect.queries import long_untouched


class UntouchedRow(TypedDict):
    character: str
    target: str
    tier: Tier
    score: int
    floor: Tier
    days: int


class Untouched(Paged, CampaignEndpoint):
    """The records above their default that have gone unchanged long enough for Neglect."""

    game = Game.CODEX
    shape = UntouchedRow
    computed = {"character": key_column("character"), "target": key_column("target")}

    def rows(self, **filters: Any) -> QuerySet[Record]:
        return long_untouched(self.campaign)


campaign_urls = [
    path("standing/untouched/", Untouched.as_view(), name="untouched"),
    *action_paths("standing/neglect/", services.apply_neglect, "neglect"),
]
