"""Everything shown to the party as one audience is read through these."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.characters.queries import dead_characters, the_party
from campaign.core.rows.caching import request_cached
from campaign.world.knowledge.kinds import without_links
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.knowledge.names import pair_id


class PartySubject(NamedTuple):
    name: str
    kind: str
    # False where some of them have only heard its name.
    revealed: bool


class PartyFact(NamedTuple):
    kind: str
    thing: str
    subject_id: str | None
    # Markdown, with each link cut down to its label.
    text: str
    # Only the details that all of them have.
    details: dict[str, Any]


@request_cached
def active_characters(campaign: Campaign) -> list[Character]:
    """The living characters, whether or not a player has a seat."""
    dead = dead_characters(campaign)
    return [character for character in the_party(campaign) if character.id not in dead]


def party_subjects(campaign: Campaign, ids: Collection[str]) -> dict[str, PartySubject]:
    """By id, those of these subjects that they all know, under the latest name that they share."""
    who = active_characters(campaign)
    pairs = [pair_id(character.id, pk) for character in who for pk in ids]
    rows = defaultdict(list)
    for row in KnownSubject.objects.filter(id__in=pairs).order_by("id"):
        rows[row.subject_id].append(row)
    known = {}
    for pk, theirs in rows.items():
        first, *others = ([row.name, *reversed(row.former_names)] for row in theirs)
        shared = [name for name in first if all(name in names for names in others)]
        if shared and len(theirs) == len(who):
            known[pk] = PartySubject(shared[0], theirs[0].kind, all(r.revealed for r in theirs))
    return known


def party_facts(campaign: Campaign, **where: Any) -> list[PartyFact]:
    """What they all know that matches `where`, such as `kind="clock"`. Oldest first."""
    who = active_characters(campaign)
    rows = defaultdict(list)
    for fact in Fact.objects.filter(character__in=who, **where).order_by("serial", "id"):
        rows[fact.thing].append(fact)
    return [_shared(*theirs) for theirs in rows.values() if len(theirs) == len(who)]


def _shared(first: Fact, *others: Fact) -> PartyFact:
    details = dict(_held_by_all(first.details.items(), others))
    text = without_links(first.text)
    return PartyFact(first.kind, first.thing, first.subject_id, text, details)


def _held_by_all(
    details: Iterable[tuple[str, Any]], facts: Collection[Fact]
) -> Iterable[tuple[str, Any]]:
    return (pair for pair in details if all(pair in fact.details.items() for fact in facts))
