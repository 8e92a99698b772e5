from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import SECTIONS, CharacterSection
from campaign.core.rows.names import searchable
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.cast.models import CastMember
from rules.reputation.ratings import Type
from standing.reputation.models import Reputation


class KnownReputation(TypedDict):
    name: str
    type: Type
    rating: int


@prepared
def _unhidden(characters: Sequence[str]) -> Columns:
    rows = Reputation.objects.filter(character__in=characters, hidden=False).order_by("serial")
    return rows.values_list("character", "target__name", "target_name", "type", "rating")


def known_reputation(
    campaign: Campaign, characters: Sequence[str]
) -> dict[str, list[KnownReputation]]:
    known: dict[str, list[KnownReputation]] = {character: [] for character in characters}
    for character, member, typed, kind, rating in _unhidden(characters):
        known[character].append({"name": member or typed, "type": Type(kind), "rating": rating})
    for lines in known.values():
        lines.sort(key=lambda line: searchable(line["name"]))
    return known


SECTIONS.add(
    CharacterSection(
        name="reputation",
        shape=list[KnownReputation],
        template="player/standing/reputation/reputation.html",
        watches=(Reputation, CastMember),
        project=known_reputation,
        game=Game.REPUTATION,
        order=30,
    )
)
