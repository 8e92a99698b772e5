from collections.abc import Sequence

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.players.sections import SECTIONS, CharacterSection
from campaign.core.rows.prepared import Columns, prepared
from campaign.games.base_system.poisons.models import Poison, Poisoning


@prepared
def _running(characters: Sequence[str]) -> Columns:
    rows = Poisoning.objects.filter(vitals__character__in=characters, known=True, due__isnull=False)
    return rows.values_list("vitals__character", "poison__name")


def known_poisons(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[str]]:
    """The names of those that they have been told of, while these still run."""
    known: dict[str, set[str]] = {character: set() for character in characters}
    for character, name in _running(characters):
        known[character].add(name)
    return {character: sorted(names) for character, names in known.items()}


SECTIONS.add(
    CharacterSection(
        name="poisons",
        shape=list[str],
        template="player/games/base_system/poisons/poisons.html",
        watches=(Poison, Poisoning),
        project=known_poisons,
        game=Game.BASE,
        order=35,
    )
)
