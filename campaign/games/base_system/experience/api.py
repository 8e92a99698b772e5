from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from campaign.api.shapes import row_shape
from campaign.games.base_system.experience import services
from campaign.games.base_system.experience.models import XpAward, XpSource


class XpAwards(ModelPages, ActionEndpoint):
    """Each award of XP, and how much of it is unspent."""

    service = services.award
    model = XpAward
    shape = row_shape(XpAward, source=XpSource)


campaign_urls = [
    *action_paths("xp/", XpAwards, "xp"),
    *action_paths("xp/sheet/", services.fill_sheet, "xp-sheet"),
    *action_paths("xp/quick/", services.quick_award, "xp-quick"),
    *action_paths("xp/<key:character>/spend/", services.spend, "xp-spend"),
]
