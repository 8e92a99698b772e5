from typing import Any, TypedDict

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages, PageQuery
from campaign.core.rows.keys import key_column
from campaign.games.base_system.poisons import services
from campaign.games.base_system.poisons.models import Poisoning
from rules.base_system.poisons import Onset


class PoisoningRow(TypedDict):
    id: str
    who: str
    poison: str
    onset: Onset
    # The calendar's `moment` of the next effect, or null once it is over.
    due: int | None
    effects: int
    resisted: bool
    known: bool


class PoisoningQuery(PageQuery):
    over = serializers.BooleanField(default=False)


class Poisonings(ModelPages, ActionEndpoint):
    """The poisonings that are running, or those that are `over`."""

    service = services.poison_someone
    query = PoisoningQuery
    shape = PoisoningRow
    model = Poisoning
    computed = {"who": Coalesce(key_column("vitals__character"), key_column("vitals__individual"))}

    def rows(self, over: bool = False, **keys: Any) -> QuerySet[Poisoning]:
        return super().rows(**keys).filter(due__isnull=over)


campaign_urls = [
    *action_paths("poisonings/", Poisonings, "poisonings"),
    *action_paths("poisonings/<key:poisoning>/effect/", services.take_effect, "poison-effect"),
    *action_paths("poisonings/<key:poisoning>/cure/", services.cure, "poison-cure"),
    *action_paths("poisonings/<key:poisoning>/reveal/", services.reveal, "poison-reveal"),
]
