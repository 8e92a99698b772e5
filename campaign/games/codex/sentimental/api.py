from typing import TypedDict

from django.urls import path

from campaign.api.endpoints import Lookup, action_paths
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.games.codex.sentimental import services
from campaign.games.codex.sentimental.models import SentimentalItem
from campaign.games.codex.sentimental.queries import KnownLine, with_lines


class ItemLines(TypedDict):
    lines: list[KnownLine]


class ItemLinesEndpoint(Lookup):
    """What each line of a Sentimental item has accrued, and its damage type."""

    game = Game.CODEX

    def look_up(self, item: str) -> ItemLines:
        row = row_in(self.campaign, SentimentalItem, item)
        return {"lines": with_lines([row])[0][1]}


campaign_urls = [
    path(
        "sentimental-items/<key:item>/lines/", ItemLinesEndpoint.as_view(), name="sentimental-lines"
    ),
    *action_paths("sentimental-items/<key:item>/accrue/", services.accrue, "sentimental-accrue"),
]
