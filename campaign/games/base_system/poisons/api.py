from typing import Any

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages, PageQuery
from campaign.api.shapes import row_shape
from campaign.core.rows.keys import key_column
from campaign.games.base_system.poisons import services
from campaign.games.base_system.poisons.models import Poisoning


class PoisoningQuery(PageQuery):
    over = serializers.BooleanField(default=False)


class Poisonings(ModelPages, ActionEndpoint):
    """The poisonings that are running, or those that are `over`."""

    service = services.poison_someone
    query = PoisoningQuery
    # `due` is the calendar's `moment` of the next effect, or null once it is over.
    shape = row_shape(Poisoning, without=["vitals", "quick", "pace"], id=str, who=str)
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
