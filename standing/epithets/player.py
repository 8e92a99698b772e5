from collections.abc import Sequence
from typing import TypedDict

from django.db.models import QuerySet, Sum

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import character_section
from campaign.core.rows.prepared import Columns, prepared
from standing.epithets.models import Epithet, PointAward


class KnownEpithet(TypedDict):
    name: str
    points: int


class RenownPoints(TypedDict):
    unspent: int
    epithets: list[KnownEpithet]


@prepared
def _unspent(characters: Sequence[str]) -> Columns:
    awards = PointAward.objects.filter(character__in=characters, unspent__gt=0)
    return awards.values_list("character").annotate(total=Sum("unspent"))


@prepared
def _borne(characters: Sequence[str]) -> QuerySet[Epithet]:
    # An epithet with no points is one that the GM has prepared, so the player must not see it.
    borne = Epithet.objects.filter(character__in=characters, archived=False, points__gt=0)
    return borne.order_by("-points", "searchable", "folded")


@character_section(
    "renown_points",
    "player/standing/epithets/epithets.html",
    watches=(Epithet, PointAward),
    game=Game.BASE,
    order=40,
)
def renown_points(campaign: Campaign, characters: Sequence[str]) -> dict[str, RenownPoints]:
    known = {character: RenownPoints(unspent=0, epithets=[]) for character in characters}
    for character, unspent in _unspent(characters):
        known[character]["unspent"] = unspent
    for row in _borne(characters):
        known[row.character_id]["epithets"].append({"name": row.name, "points": row.points})
    return known
