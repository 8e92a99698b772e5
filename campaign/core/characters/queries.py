from collections.abc import Callable, Iterable

from django.db.models import Model, QuerySet

from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.models import Character
from campaign.core.hooks import Registry
from campaign.core.rows.caching import request_cached
from campaign.core.rows.prepared import prepared


def party(campaign: Campaign) -> QuerySet[Character]:
    playing = Character.objects.filter(campaign=campaign, npc=False, archived=False)
    return playing.order_by("serial")


the_party = request_cached(prepared(party))

# Each game adds a function that returns the ids of the characters who are dead by its rules.
DEAD = Registry[Callable[[Campaign], Iterable[str]]]()
# And each model that its function reads.
DEATH_IS_KEPT_IN = Registry[type[Model]]()


def dead_characters(campaign: Campaign) -> set[str]:
    return {character for find in DEAD for character in find(campaign)}


def in_hand(seat: Seat | None, character: Character) -> bool:
    """A GM may act for anybody, and a player for their own characters."""
    return seat is None or seat.is_gm or (character.player_id == seat.id and not character.archived)
