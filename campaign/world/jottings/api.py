from typing import Any, TypedDict

from django.db.models import QuerySet
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages, PageQuery
from campaign.world.jottings import services
from campaign.world.jottings.models import Jotting
from campaign.world.jottings.queries import jottings
from campaign.world.search.queries import QUERY_LENGTH


class JottingRow(TypedDict):
    id: str
    text: str
    date: str
    game_session: int | None
    place: str
    version: int


class JottingQuery(PageQuery):
    q = serializers.CharField(max_length=QUERY_LENGTH, allow_blank=True, default="")


class Jottings(ModelPages, ActionEndpoint):
    """The GM's notes, oldest first. `q` keeps those that hold its words."""

    service = services.jot
    query = JottingQuery
    shape = JottingRow
    model = Jotting

    def rows(self, **filters: Any) -> QuerySet[Jotting]:
        return jottings(self.campaign, filters["q"])


campaign_urls = [
    *action_paths("jottings/", Jottings, "jottings", preview=False),
    *action_paths(
        "jottings/<key:jotting>/correct/", services.correct_jotting, "jotting", preview=False
    ),
    *action_paths(
        "jottings/<key:jotting>/remove/", services.remove_jotting, "jotting-remove", preview=False
    ),
]
