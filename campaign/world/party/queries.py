"""Everything shown to the party as one audience is read through these."""

from collections.abc import Collection
from typing import Any, NamedTuple

from campaign.core.campaigns.lookups import rows_with
from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.characters.queries import dead_characters, the_party
from campaign.core.rows.caching import request_cached
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.knowledge.names import pair_id
from campaign.world.party.common import PartyFact as PartyFact
from campaign.world.party.common import common_facts, common_subjects


class PartySubject(NamedTuple):
    name: str
    kind: str
    # False where some of them have only heard its name.
    revealed: bool


@request_cached
def active_characters(campaign: Campaign) -> list[Character]:
    """The living characters, whether or not a player has a seat."""
    dead = dead_characters(campaign)
    return [character for character in the_party(campaign) if character.id not in dead]


def party_subjects(campaign: Campaign, ids: Collection[str]) -> dict[str, PartySubject]:
    """By id, those of these subjects that they all know, under the latest name that they share."""
    who = active_characters(campaign)
    pairs = [pair_id(character.id, pk) for character in who for pk in ids]
    common = common_subjects(who, rows_with(KnownSubject, "id", pairs))
    return {
        pk: PartySubject(row.names[0], row.kind, row.revealed)
        for pk, row in common.items()
        if row.names
    }


def party_facts(campaign: Campaign, **where: Any) -> list[PartyFact]:
    """What they all know that matches `where`, such as `kind="clock"`. Oldest first."""
    who = active_characters(campaign)
    return common_facts(campaign, who, Fact.objects.filter(character__in=who, **where))
