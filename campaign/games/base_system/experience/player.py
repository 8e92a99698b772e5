from collections.abc import Sequence
from typing import TypedDict

from django.db.models import Sum

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import character_section
from campaign.core.rows.prepared import Columns, prepared
from campaign.games.base_system.experience.models import XpAward


class Earmark(TypedDict):
    on: str
    points: int


class Experience(TypedDict):
    """Only totals. Players never see how the GM scored each consideration."""

    earned: int
    unspent: int
    earmarks: list[Earmark]


@prepared
def _sums(characters: Sequence[str]) -> Columns:
    awards = XpAward.objects.filter(character__in=characters).values_list("character", "earmark")
    return awards.annotate(earned=Sum("points"), left=Sum("unspent")).order_by("earmark")


@character_section(
    "experience",
    "player/games/base_system/experience/experience.html",
    watches=(XpAward,),
    game=Game.BASE,
    order=36,
)
def experience(campaign: Campaign, characters: Sequence[str]) -> dict[str, Experience]:
    known = {character: Experience(earned=0, unspent=0, earmarks=[]) for character in characters}
    for character, earmark, earned, left in _sums(characters):
        own = known[character]
        own["earned"] += earned
        own["unspent"] += left
        own["earmarks"] += [Earmark(on=earmark, points=left)] if earmark and left else []
    return known
