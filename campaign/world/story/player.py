"""Recaps. The GM writes a game session's. An act's is made of the character's feed messages."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.players.models import Notice
from campaign.core.players.sections import (
    SECTIONS,
    Tab,
    TableSection,
    character_section,
)
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.knowledge.kinds import without_links
from campaign.world.story.models import GameSession, StoryAct, WriteUp
from campaign.world.story.queries import act_holding, story_acts

# A player's home page shows only the end of the last act. "The story so far" shows it all.
LINES_AT_HOME = 12


class SharedRecap(TypedDict):
    number: int
    act: int
    title: str
    date: str
    recap: str


class RecapLine(TypedDict):
    date: str
    text: str


class ActRecap(TypedDict):
    act: int
    title: str
    lines: list[RecapLine]


class Told(TypedDict):
    name: str
    lines: list[RecapLine]


class Chapter(TypedDict):
    act: int
    title: str
    ended: bool
    recaps: list[SharedRecap]
    characters: list[Told]


class StorySoFar(TypedDict):
    acts: list[Chapter]


@prepared
def _shared(campaign: Campaign, *, most: int | None) -> QuerySet[WriteUp]:
    rows = WriteUp.objects.filter(campaign=campaign, shared=True).select_related("game_session")
    return rows.defer("gm_notes").order_by("-game_session__number")[:most]


def shared_recaps(campaign: Campaign, most: int | None = None) -> list[SharedRecap]:
    """Newest first."""
    return [
        SharedRecap(
            number=row.game_session.number,
            act=row.game_session.act_number,
            title=row.title,
            date=row.game_session.opened_on,
            recap=without_links(row.recap),
        )
        for row in _shared(campaign, most=most)
    ]


@prepared
def _last_told(since: int, until: int, *characters: str) -> Columns:
    told = Notice.objects.filter(serial__gte=since, serial__lte=until).order_by("-serial")
    lines = told.values_list("serial", "character", "date", "text")
    first, *rest = (lines.filter(character=each)[:LINES_AT_HOME] for each in characters)
    return first.union(*rest, all=True)


@character_section(
    "act_recap",
    "player/world/story/act_recap.html",
    watches=(StoryAct, Notice),
    order=85,
    tab=Tab.STORY,
)
def last_act(campaign: Campaign, characters: Sequence[str]) -> dict[str, ActRecap | None]:
    *_, ended, current = None, *story_acts(campaign)
    if ended is None or current is None:
        return dict.fromkeys(characters)
    recaps = {c: ActRecap(act=ended.number, title=ended.title, lines=[]) for c in characters}
    for _, character, date, text in sorted(_last_told(ended.since, current.since, *characters)):
        recaps[character]["lines"].append({"date": date, "text": text})
    return dict(recaps)


def story_so_far(campaign: Campaign, names: Mapping[str, str]) -> StorySoFar:
    """Every act, newest first, with all that these characters, by id, have been told of it."""
    acts, recaps = story_acts(campaign), shared_recaps(campaign)
    told = Notice.objects.filter(character__in=names, serial__lt=acts[-1].since).order_by("serial")
    lines: dict[tuple[int, str], list[RecapLine]] = defaultdict(list)
    for character, serial, date, text in told.values_list("character", "serial", "date", "text"):
        lines[act_holding(acts, serial), character].append({"date": date, "text": text})

    chapters = []
    for act in reversed(acts):
        ended = act is not acts[-1]
        own = [Told(name=name, lines=lines[act.number, pk]) for pk, name in names.items()]
        chapters.append(
            Chapter(
                act=act.number,
                title=act.title if ended else "",
                ended=ended,
                recaps=[each for each in reversed(recaps) if each["act"] == act.number],
                characters=own if ended else [],
            )
        )
    return {"acts": chapters}


SECTIONS.add(
    TableSection(
        name="recap",
        shape=SharedRecap | None,
        template="player/world/story/recap.html",
        watches=(WriteUp, GameSession),
        project=lambda campaign: next(iter(shared_recaps(campaign, 1)), None),
        order=5,
        tab=Tab.STORY,
    )
)
