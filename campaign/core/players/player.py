from collections.abc import Sequence
from datetime import datetime
from typing import TypedDict

from campaign.core.campaigns.models import Campaign
from campaign.core.players.models import Notice
from campaign.core.players.sections import Change, Tab, character_section
from campaign.core.rows.prepared import Columns, prepared

FEED_LENGTH = 20


class FeedLine(TypedDict):
    text: str
    at: datetime
    date: str


@prepared
def _latest(*characters: str, most: int | None) -> Columns:
    # A short index scan for each character, however long the campaign has run.
    told = Notice.objects.values_list("serial", "character", "text", "at", "date")
    first, *rest = (told.filter(character=each).order_by("-serial")[:most] for each in characters)
    return first.union(*rest, all=True)


def _news(old: list[FeedLine], new: list[FeedLine]) -> list[Change]:
    added = [Change(f"A notice: “{line['text']}”") for line in reversed(new) if line not in old]
    gone = (line for line in old if line not in new)
    return added or [Change(f"A notice is removed: “{line['text']}”") for line in gone]


@character_section(
    "feed",
    "player/people/players/feed.html",
    watches=(Notice,),
    order=90,
    in_words=_news,
    tab=Tab.NOW,
)
def feed(
    campaign: Campaign, characters: Sequence[str], most: int | None = FEED_LENGTH
) -> dict[str, list[FeedLine]]:
    lines: dict[str, list[FeedLine]] = {character: [] for character in characters}
    for _, character, text, at, date in sorted(_latest(*characters, most=most), reverse=True):
        lines[character].append({"text": text, "at": at, "date": date})
    return lines
