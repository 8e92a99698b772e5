from collections.abc import Sequence
from datetime import datetime
from typing import TypedDict

from django.db.models import Func, TextField, Value

from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import Change, Tab, character_section
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.announcements.models import Announcement

LINES_SHOWN = 10
# A recap is longer, and has a place of its own.
MOST_SHOWN = 300


class PartyLine(TypedDict):
    text: str
    at: datetime
    date: str


@prepared
def _latest(campaign: Campaign, *characters: Sequence[str]) -> Columns:
    """Each character is a list of their one key."""
    start = Func("text", Value(MOST_SHOWN + 1), function="LEFT", output_field=TextField())
    rows = Announcement.objects.filter(campaign=campaign).order_by("-serial")
    first, *rest = (
        rows.filter(heard_by__contains=each).values_list(Value(n), "serial", start, "at", "date")
        for n, each in enumerate(characters)
    )
    return first[:LINES_SHOWN].union(*(each[:LINES_SHOWN] for each in rest), all=True)


def _in_words(old: list[PartyLine], new: list[PartyLine]) -> list[Change]:
    if new and new[0] not in old:
        return [Change("The party's feed tells of it, since they all know it now", echo=True)]
    return [Change("The party's feed no longer tells of it", only_loses=True, echo=True)]


@character_section(
    "party_feed",
    "player/world/announcements/feed.html",
    watches=(Announcement,),
    tab=Tab.STORY,
    in_words=_in_words,
    order=80,
)
def party_feed(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[PartyLine]]:
    lines: dict[str, list[PartyLine]] = {character: [] for character in characters}
    rows = _latest(campaign, *([key_of(each)] for each in characters))
    for number, _, text, at, date in sorted(rows, reverse=True):
        shown = text if len(text) <= MOST_SHOWN else f"{text[:MOST_SHOWN].rstrip()}…"
        lines[characters[number]].append({"text": shown, "at": at, "date": date})
    return lines
