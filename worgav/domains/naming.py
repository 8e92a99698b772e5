"""Whose names a domain's players read: its Champions', and those of its side's commanders."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from django.db.models import Q

from campaign.core.campaigns.lookups import rows_with
from campaign.core.characters.models import Character
from campaign.core.rows import names
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.knowledge.names import shared_names
from campaign.world.knowledge.sources import NameSource, Shown
from worgav.domains.models import Ally, Domain, Member, SpecialOrder


def readers_of(domains: Collection[str]) -> dict[str, set[str]]:
    """By domain, the characters whose players read its page."""
    readers = defaultdict(set)
    members = Member.objects.filter(domain__in=domains, champion__npc=False)
    allies = Ally.objects.filter(domain__in=domains, seat__characters__archived=False)
    both = members.values_list("domain", "champion").union(
        allies.values_list("domain", "seat__characters")
    )
    for domain, character in both:
        readers[domain].add(character)
    return readers


def shared_in(domain: Domain, characters: Collection[str]) -> dict[str, str]:
    """What to call each of these in a text that all of the domain's players read."""
    return shared_names(readers_of([domain.id])[domain.id], characters)


class DomainNames(NameSource):
    def subjects_of(self, written: Sequence[Any]) -> Iterable[str]:
        rows = [row for row in written if isinstance(row, Domain | Member | SpecialOrder | Ally)]
        domains = {row.id if isinstance(row, Domain) else row.domain_id for row in rows}
        if seats := {row.player_id for row in written if isinstance(row, Character)} - {None}:
            domains.update(Ally.objects.filter(seat__in=seats).values_list("domain", flat=True))
        if not domains:
            return ()
        # These rows may have just been removed, or have had another commander or side.
        former = [row for row in rows if isinstance(row, Domain)]
        named = {row.commander_id for row in former}
        named |= {row.champion_id for row in rows if isinstance(row, Member | SpecialOrder)}
        named.update(champion for _, _, champion in _on_pages(Q(domain__in=domains)))
        theirs = [*former, *Domain.objects.filter(id__in=domains)]
        named.update(friend.commander_id for friend in _on_sides_of(theirs))
        return filter(None, named)

    def showing(self, subjects: Collection[str]) -> Iterator[Shown]:
        found = _on_live_pages(subjects)
        led = [each for each in rows_with(Domain, "commander", subjects) if not each.archived]
        for friend in _on_sides_of(led):
            alike = (own for own in led if names.fold(own.side) == names.fold(friend.side))
            found += [(own.id, friend.id, own.commander_id) for own in alike]
        readers = readers_of({domain for _, domain, _ in found}) if found else {}
        for row, domain, subject in found:
            yield from (Shown(row, who, subject, "") for who in readers[domain] - {subject})


@prepared
def _on_live_pages(champions: Collection[str]) -> Columns:
    return _on_pages(Q(champion__in=champions, domain__archived=False))


def _on_pages(which: Q) -> Columns:
    """The row, the domain and the Champion, for each member and each special order."""
    columns = "id", "domain", "champion"
    members = Member.objects.filter(which, champion__archived=False).values_list(*columns)
    return members.union(SpecialOrder.objects.filter(which).values_list(*columns), all=True)


def _on_sides_of(domains: Sequence[Domain]) -> list[Domain]:
    sides = {names.fold(domain.side) for domain in domains} - {""}
    if not sides:
        return []
    sided = Domain.objects.filter(campaign=domains[0].campaign_id, archived=False).exclude(side="")
    return [domain for domain in sided if names.fold(domain.side) in sides]
