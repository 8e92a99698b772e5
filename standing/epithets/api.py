from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from standing.epithets import services
from standing.epithets.models import PointAward


class PointAwards(ModelPages, ActionEndpoint):
    """Each award of Renown Points, and how many of them are not yet on an epithet."""

    service = services.award_points
    model = PointAward


campaign_urls = [
    *action_paths("renown-points/", PointAwards, "renown-points"),
    *action_paths(
        "renown-points/<key:character>/apply/", services.apply_points, "apply-renown-points"
    ),
]
