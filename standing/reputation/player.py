from collections.abc import Sequence
from typing import TypedDict

from django.db.models import Q, Value
from django.db.models.functions import Coalesce, NullIf

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import Tab, character_section
from campaign.core.rows.keys import key_column
from campaign.core.rows.names import searchable
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.knowledge.models import KnownSubject
from campaign.world.knowledge.names import known_name
from campaign.world.knowledge.sources import NAME_SOURCES, NameSource
from rules.reputation.ratings import Type
from standing.reputation.models import Reputation
from standing.reputation.naming import TypedNames


class KnownReputation(TypedDict):
    id: str
    name: str
    type: Type
    rating: int


@prepared
def _unhidden(characters: Sequence[str]) -> Columns:
    rows = Reputation.objects.filter(character__in=characters, hidden=False).order_by("serial")
    name = Coalesce(NullIf("known_as", Value("")), known_name("character", "target"), "target_name")
    return rows.values_list("character", key_column(), name, "type", "rating")


@character_section(
    "reputation",
    "player/standing/reputation/reputation.html",
    watches=(Reputation, KnownSubject),
    game=Game.REPUTATION,
    order=30,
    tab=Tab.WORLD,
)
def known_reputation(
    campaign: Campaign, characters: Sequence[str]
) -> dict[str, list[KnownReputation]]:
    known: dict[str, list[KnownReputation]] = {character: [] for character in characters}
    for character, key, name, kind, rating in _unhidden(characters):
        known[character].append({"id": key, "name": name, "type": Type(kind), "rating": rating})
    for lines in known.values():
        lines.sort(key=lambda line: searchable(line["name"]))
    return known


NAME_SOURCES.add(NameSource(Reputation, "target", Q(hidden=False), copy="known_as"))
NAME_SOURCES.add(
    TypedNames(Reputation, "target_name", Q(hidden=False, target=None), copy="known_as")
)
