from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import character_section
from campaign.games.codex.sentimental.models import SentimentalItem, SentimentalLine
from campaign.games.codex.sentimental.queries import KnownLine, kept_by, with_lines
from campaign.games.codex.sheets.models import Calling, CombatSheet
from rules.codex.sentimental import Item


class KnownItem(TypedDict):
    name: str
    kind: Item
    lines: list[KnownLine]


@character_section(
    "sentimental",
    "player/games/codex/sentimental.html",
    watches=(SentimentalItem, SentimentalLine, CombatSheet, Calling),
    game=Game.CODEX,
    order=61,
)
def sentimental(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[KnownItem]]:
    known: dict[str, list[KnownItem]] = {character: [] for character in characters}
    for item, lines in with_lines(kept_by(characters)):
        known[item.character_id].append(
            KnownItem(name=item.name, kind=Item(item.kind), lines=lines)
        )
    return known
