"""What a player calls the target of an entry. A typed name may be that of a subject."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from django.db.models import QuerySet

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.prepared import Columns, prepared
from campaign.core.subjects.models import Subject, SubjectKind
from campaign.world.knowledge.naming import names_to_copy
from campaign.world.knowledge.sources import NameSource, Shown
from standing.reputation.models import Reputation

# An entry under the typed name of one of these is renamed with it.
_FOLLOWED = (SubjectKind.LOCATION, SubjectKind.INDIVIDUAL, SubjectKind.AFFILIATION)


class TypedNames(NameSource):
    """An entry under a typed name shows the location or cast member that has that name."""

    def subjects_of(self, written: Sequence[Any]) -> Iterable[str]:
        typed = [row for row in written if isinstance(row, Reputation) and not row.target_id]
        if not typed:
            return ()
        named = _followed().filter(
            campaign=typed[0].campaign_id, folded__in={row.folded for row in typed}
        )
        return named.values_list("id", flat=True)

    def showing(self, subjects: Collection[str]) -> Iterator[Shown]:
        named = _followed_among(subjects)
        if not named:
            return
        ids = defaultdict(list)
        for pk, _, folded in named:
            ids[folded].append(pk)
        for row in Reputation.objects.filter(self.where, campaign=named[0][1], folded__in=ids):
            for subject in ids[row.folded]:
                yield Shown(row.id, row.character_id, subject, row.known_as or row.target_name)


@prepared
def _followed_among(subjects: Collection[str]) -> Columns:
    return _followed().filter(id__in=subjects).values_list("id", "campaign", "folded")


def _followed() -> QuerySet[Subject]:
    return Subject.objects.filter(kind__in=_FOLLOWED)


def name_entries(work: UnitOfWork, entries: Sequence[Reputation]) -> None:
    """Give entries that their players are about to first see the names that those players know."""
    typed = [entry for entry in entries if not entry.target_id]
    folded = {entry.pairing[2] for entry in typed}
    found = Subject.objects.filter(campaign=work.campaign, folded__in=folded)
    # Of several with one name, the last wins: a location that is not archived, if there is one.
    ranked = sorted(found, key=lambda s: (not s.archived, s.kind in _FOLLOWED, -s.serial))
    subjects = {subject.folded: subject.id for subject in ranked}
    pairs = {
        entry: (entry.character_id, subjects[entry.pairing[2]])
        for entry in typed
        if entry.pairing[2] in subjects
    }
    called = names_to_copy(work, list(pairs.values()))
    for entry, pair in pairs.items():
        entry.known_as = "" if called[pair] == entry.target_name else called[pair]
