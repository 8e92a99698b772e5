from collections.abc import Sequence
from typing import TypedDict

from campaign.core.campaigns.lookups import rows_for
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import character_section
from campaign.games.base_system.vitals.models import Vitals
from rules.base_system.courses import PARALYSED


class KnownVitals(TypedDict):
    """A character's health. It never shows the cause of a condition, or when it will end."""

    stamina: int
    most_stamina: int
    critical: int
    most_critical: int
    breaking: int
    # Null during paralysis, because the number would reveal how long it lasts.
    penalties: int | None
    ailments: list[str]


@character_section(
    "vitals",
    "player/games/base_system/vitals/vitals.html",
    watches=(Vitals,),
    game=Game.BASE,
    order=34,
)
def vitals(campaign: Campaign, characters: Sequence[str]) -> dict[str, KnownVitals | None]:
    known: dict[str, KnownVitals | None] = dict.fromkeys(characters)
    for row in rows_for(Vitals, characters):
        known[str(row.character_id)] = KnownVitals(
            stamina=row.stamina,
            most_stamina=row.most_stamina,
            critical=row.critical,
            most_critical=row.most_critical,
            breaking=row.breaking,
            penalties=None if PARALYSED in row.conditions else row.penalties,
            ailments=row.body.ailments,
        )
    return known
