from typing import TypedDict

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from rules.base_system.renown_points import Witnesses
from standing.epithets import services
from standing.epithets.models import PointAward


class PointAwardRow(TypedDict):
    character: str
    points: int
    unspent: int
    witnesses: Witnesses
    reason: str


class PointAwards(ModelPages, ActionEndpoint):
    """Each award of Renown Points, and how many of them are not yet on an epithet."""

    service = services.award_points
    model = PointAward
    shape = PointAwardRow


campaign_urls = [
    *action_paths("renown-points/", PointAwards, "renown-points"),
    *action_paths(
        "renown-points/<key:character>/apply/", services.apply_points, "apply-renown-points"
    ),
]
