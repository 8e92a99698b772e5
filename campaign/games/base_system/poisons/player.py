from collections.abc import Sequence

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import character_section
from campaign.core.rows.prepared import Columns, prepared
from campaign.games.base_system.poisons.models import Poison, Poisoning


@prepared
def _running(characters: Sequence[str]) -> Columns:
    rows = Poisoning.objects.filter(vitals__character__in=characters, known=True, due__isnull=False)
    return rows.values_list("vitals__character", "poison__name")


@character_section(
    "poisons",
    "player/games/base_system/poisons/poisons.html",
    watches=(Poison, Poisoning),
    game=Game.BASE,
    order=35,
)
def known_poisons(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[str]]:
    """The names of the active poisons that each character has been told about."""
    known: dict[str, set[str]] = {character: set() for character in characters}
    for character, name in _running(characters):
        known[character].add(name)
    return {character: sorted(names) for character, names in known.items()}
