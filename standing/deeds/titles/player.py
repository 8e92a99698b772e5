from collections.abc import Sequence
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import character_section
from campaign.core.rows.prepared import prepared
from standing.deeds.titles.models import Title


class KnownTitle(TypedDict):
    name: str
    shamed: bool


@prepared
def _told(characters: Sequence[str]) -> QuerySet[Title]:
    told = Title.objects.filter(character__in=characters, known=True, archived=False)
    # Sorted by name. Sorting by age would show that a Title existed before the player was told.
    return told.order_by("searchable", "folded")


@character_section(
    "titles", "player/standing/deeds/titles/titles.html", watches=(Title,), game=Game.CODEX, order=5
)
def known_titles(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[KnownTitle]]:
    known: dict[str, list[KnownTitle]] = {character: [] for character in characters}
    for title in _told(characters):
        known[title.character_id].append({"name": title.name, "shamed": title.shamed})
    return known
