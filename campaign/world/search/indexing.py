"""Keeps the search index up to date, in the same transaction as every write and undo."""

import hashlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import batched

import orjson

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows import names
from campaign.core.rows.keys import key_of
from campaign.core.rows.markdown import long_texts
from campaign.core.rows.models import GameRow
from campaign.core.rows.prepared import Columns, prepared
from campaign.core.rows.storing import store
from campaign.core.subjects.models import Profile, Subject, SubjectRow, Text
from campaign.world.knowledge.kinds import KNOWABLES
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.knowledge.names import Pair
from campaign.world.knowledge.refreshing import Learned
from campaign.world.search import documents, terms
from campaign.world.search.documents import Document
from campaign.world.search.models import SearchEntry
from campaign.world.wiki.news import wording_of

_BATCH = 200


def entry_id(audience: str, subject: str) -> str:
    return f"{audience}:{key_of(subject)}"


def follow_writing(work: UnitOfWork) -> None:
    """For the GMs' entries."""
    if not work.preview:
        changed = {pk for old, new in work.changes.values() for pk in _pages_changed(old, new)}
        _index_for_gms(work.campaign, changed)


def follow_learning(
    work: UnitOfWork, subjects: Sequence[Learned[KnownSubject]], facts: Sequence[Learned[Fact]]
) -> None:
    if not work.preview:
        reworded = [(a, b) for a, b in facts if not (a and b and wording_of(a) == wording_of(b))]
        changes: list[Learned[KnownSubject | Fact]] = [*subjects, *reworded]
        rows = (row for change in changes for row in change if row)
        pairs = {(row.character_id, row.subject_id) for row in rows if row.subject_id}
        _index_for_characters(work.campaign, pairs)


def rebuild(campaign: Campaign) -> None:
    SearchEntry.objects.filter(campaign=campaign).delete()
    subjects = Subject.objects.filter(campaign=campaign).values_list("id", flat=True)
    _index_for_gms(campaign, list(subjects))
    known = KnownSubject.objects.filter(campaign=campaign).values_list("character", "subject")
    _index_for_characters(campaign, list(known))


def _pages_changed(old: GameRow | None, new: GameRow | None) -> Iterator[str]:
    if isinstance(old, SubjectRow) and isinstance(new, SubjectRow):
        # Most writes to these rows are the game's, and change no words.
        before, after = (
            (r.name, r.archived, r.kind_of_subject(), long_texts(r)) for r in (old, new)
        )
        if before == after:
            return
    for row in filter(None, (old, new)):
        if isinstance(row, SubjectRow):
            yield row.id
        elif isinstance(row, Text | Profile):
            yield row.subject_id
        else:
            yield from (end for k in KNOWABLES if k.holds(row) for end in k.ends_of(row)[:1])


def _index_for_gms(campaign: Campaign, subjects: Collection[str]) -> None:
    for some in batched(subjects, _BATCH, strict=False):
        _replace(campaign, {(campaign.id, pk) for pk in some}, documents.for_gms(campaign, some))


def _index_for_characters(campaign: Campaign, pairs: Collection[Pair]) -> None:
    for some in batched(sorted(pairs, key=lambda pair: pair[1]), _BATCH, strict=False):
        _replace(campaign, set(some), documents.for_characters(some))


def _replace(campaign: Campaign, pairs: set[Pair], wanted: Mapping[Pair, Document]) -> None:
    digests = {pair: _digest(document) for pair, document in wanted.items()}
    stale, current = set(), set()
    for pk, audience, subject, digest in _stored({subject for _, subject in pairs}):
        if digests.get((audience, subject)) == digest:
            current.add((audience, subject))
        elif (audience, subject) in pairs:
            stale.add(pk)

    placed = cache(terms.placed)  # several characters often know the same texts
    entries = []
    for (audience, subject), document in wanted.items():
        if (audience, subject) in current:
            continue
        called, written = [document.name, *document.other_names], terms.Terms(audience)
        labels = [terms.kind_label(document.kind), *map(terms.tag_label, document.tags)]
        words = placed((*called, *(text for _, text in document.passages)))
        for part, vector in enumerate(written.of_page(words, labels)):
            entry = SearchEntry(
                id=f"{entry_id(audience, subject)}{part or ''}",
                campaign=campaign,
                audience=audience,
                subject_id=subject,
                kind=document.kind,
                name=document.name,
                searchable=names.searchable(document.name),
                other_names=document.other_names,
                passages=[] if part else document.passages,
                name_terms="" if part else written.of_names(called, labels),
                terms=vector,
                digest=digests[audience, subject],
            )
            entries.append(entry)
    store(SearchEntry, entries)
    if gone := stale - {entry.id for entry in entries}:
        SearchEntry.objects.filter(id__in=gone).delete()


def _digest(document: Document) -> int:
    digest = hashlib.blake2b(orjson.dumps(document), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


@prepared
def _stored(subjects: Collection[str]) -> Columns:
    entries = SearchEntry.objects.filter(subject_id__in=subjects)
    return entries.values_list("id", "audience", "subject_id", "digest")
