from typing import TypedDict

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from campaign.games.base_system.experience import services
from campaign.games.base_system.experience.models import XpAward, XpSource


class XpAwardRow(TypedDict):
    character: str
    source: XpSource
    game_session: int
    points: int
    unspent: int
    earmark: str
    reason: str


class XpAwards(ModelPages, ActionEndpoint):
    """Each award of XP, and how much of it is unspent."""

    service = services.award
    shape = XpAwardRow
    model = XpAward


campaign_urls = [
    *action_paths("xp/", XpAwards, "xp"),
    *action_paths("xp/sheet/", services.fill_sheet, "xp-sheet"),
    *action_paths("xp/quick/", services.quick_award, "xp-quick"),
    *action_paths("xp/<key:character>/spend/", services.spend, "xp-spend"),
]
