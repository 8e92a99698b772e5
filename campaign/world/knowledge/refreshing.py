"""Keeps what each character knows up to date, in the same transaction as every write.

The work grows with what was written, and with the links to it. It does not grow with the campaign.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import batched

from django.db.models import Model

from campaign.core.campaigns.lookups import rows_with
from campaign.core.campaigns.models import Campaign
from campaign.core.hooks import Hook
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import GameRow
from campaign.core.rows.storing import store
from campaign.core.subjects.models import PROFILE, Profile, Subject, SubjectKind, SubjectRow
from campaign.world.knowledge import projecting
from campaign.world.knowledge.kinds import KNOWABLES
from campaign.world.knowledge.models import (
    Acquaintance,
    Fact,
    KnowledgeDigest,
    KnownSubject,
    Projected,
    Reveal,
)
from campaign.world.knowledge.projecting import Things
from campaign.world.knowledge.sources import NAME_SOURCES
from campaign.world.links.models import WikiTarget

# A row as a character knew it and as they know it now, with None where they do not.
type Learned[Row] = tuple[Row | None, Row | None]

# Called with whatever an action, an undo or a preview has changed of what characters know.
AFTER_LEARNING = Hook[[UnitOfWork, Sequence[Learned[KnownSubject]], Sequence[Learned[Fact]]]]()


def refresh(work: UnitOfWork) -> None:
    campaign = work.campaign
    subjects, thing_ids = affected(campaign, work.written)
    if not (subjects or thing_ids):
        return
    named, learned = _relearn(campaign, subjects, thing_ids)
    if dependents := _depending_on(campaign, _rows_in(learned)):
        more_named, more_learned = _relearn(campaign, *affected(campaign, dependents))
        named, learned = _joined(named, more_named), _joined(learned, more_learned)

    # Undoing a disguise alone would give its true name to whoever has heard of it since.
    heard_of = [new.subject_id for old, new in named if new and not old]
    work.read_ids([*heard_of, *map(PROFILE.id_for, heard_of)])
    in_play = [row for row in _rows_in(named) if row.kind != SubjectKind.PAGE]
    work.projected += [*in_play, *_add_to_digests(campaign, [*named, *learned])]
    AFTER_LEARNING(work, named, learned)


def _relearn(
    campaign: Campaign, subjects: set[str], thing_ids: set[str]
) -> tuple[list[Learned[KnownSubject]], list[Learned[Fact]]]:
    things = Things(campaign, on=subjects)
    named = _refresh_subjects(subjects, things)
    renamed = {row.subject_id for row in _rows_in(named)}
    # A name that somebody gains or loses also decides whether the links to it work for them.
    linking = (link.source for link in rows_with(WikiTarget, "target", renamed))
    thing_ids |= {*map(campaign.id_of, linking), *(thing.id for thing in things.kinds)}
    return named, _refresh_facts(campaign, thing_ids)


def _depending_on(campaign: Campaign, facts: Iterable[Fact]) -> list[GameRow]:
    """The revealed things that depend on those of these facts, such as the pins on a map."""
    ids: dict[str, set[str]] = defaultdict(set)
    for fact in facts:
        ids[fact.kind].add(campaign.id_of(fact.thing))
    rows = {
        row.key: row
        for knowable in KNOWABLES
        for name, needed in knowable.depends_on.items()
        for row in rows_with(knowable.model, name, ids[needed.kind])
        if knowable.holds(row)
    }
    if not rows:
        return []
    revealed = Reveal.objects.filter(campaign=campaign, thing__in=rows)
    return [rows[key] for key in set(revealed.values_list("thing", flat=True))]


def _joined[Row: Projected](
    first: Sequence[Learned[Row]], second: Sequence[Learned[Row]]
) -> list[Learned[Row]]:
    """Two rounds of changes as one."""
    changes: dict[str, Learned[Row]] = {}
    for old, new in (*first, *second):
        pk = _rows_in([(old, new)])[0].id
        changes[pk] = changes.get(pk, (old, new))[0], new
    return [(a, b) for a, b in changes.values() if (a and a.digest) != (b and b.digest)]


def rebuild(campaign: Campaign) -> None:
    for model in (KnownSubject, Fact, KnowledgeDigest):
        model.objects.filter(campaign=campaign).delete()
    subjects = list(Subject.objects.filter(campaign=campaign).values_list("id", flat=True))
    for some in batched(subjects, 1_000, strict=False):
        _add_to_digests(campaign, _refresh_subjects(some, Things(campaign, on=some)))
    known = KnownSubject.objects.filter(campaign=campaign).values_list("subject", flat=True)
    for some in batched(set(known), 1_000, strict=False):
        ids = [thing.id for thing in Things(campaign, on=some).kinds]
        _add_to_digests(campaign, _refresh_facts(campaign, ids))
    revealed = Reveal.objects.filter(campaign=campaign).values_list("thing", flat=True)
    on_pages = Fact.objects.filter(campaign=campaign).values("thing")
    alone = {campaign.id_of(key) for key in revealed.exclude(thing__in=on_pages)}
    _add_to_digests(campaign, _refresh_facts(campaign, alone))
    needed = {other.kind for knowable in KNOWABLES for other in knowable.depends_on.values()}
    dependents = _depending_on(campaign, Fact.objects.filter(campaign=campaign, kind__in=needed))
    named, learned = _relearn(campaign, *affected(campaign, dependents))
    _add_to_digests(campaign, [*named, *learned])


def affected(campaign: Campaign, written: Sequence[Model]) -> tuple[set[str], set[str]]:
    """The subjects whose names, and the things whose facts, these rows could have changed."""
    subjects, things, revealed = set(), set(), set()
    for row in written:
        match row:
            case SubjectRow():
                subjects.add(row.id)
            case Profile() | Acquaintance():
                subjects.add(row.subject_id)
            case Reveal():
                revealed.add(campaign.id_of(row.thing))
            case WikiTarget():
                things.add(campaign.id_of(row.source))
        for knowable in KNOWABLES:
            if knowable.holds(row):
                things.add(row.pk)
                subjects.update(knowable.ends_of(row) if knowable.revealable else ())  # type: ignore[arg-type]
    for source in NAME_SOURCES:
        subjects.update(source.subjects_of(written))
    for thing, knowable in Things(campaign, ids=revealed).kinds.items():
        subjects.update(knowable.ends_of(thing))
    return subjects - {None}, things | revealed


def _refresh_subjects(subjects: Collection[str], things: Things) -> list[Learned[KnownSubject]]:
    if not subjects:
        return []
    stored = rows_with(KnownSubject, "subject", subjects)
    return _replace(KnownSubject, stored, projecting.known_subjects(subjects, things))


def _refresh_facts(campaign: Campaign, ids: Collection[str]) -> list[Learned[Fact]]:
    stored = rows_with(Fact, "thing", list(map(key_of, ids)), campaign)
    return _replace(Fact, stored, projecting.facts(Things(campaign, ids=ids)))


def _replace[Row: Projected](
    model: type[Row], stored: Sequence[Row], rows: Sequence[Row]
) -> list[Learned[Row]]:
    before, after = {row.id: row for row in stored}, {row.id: row for row in rows}
    pairs = ((before.get(pk), after.get(pk)) for pk in before | after)
    changes = [(old, new) for old, new in pairs if not (old and new and old.digest == new.digest)]
    store(model, [new for _, new in changes if new])
    if gone := before.keys() - after.keys():
        model._default_manager.filter(id__in=gone).delete()
    return changes


def _add_to_digests(
    campaign: Campaign, changes: Sequence[Learned[Projected]]
) -> list[KnowledgeDigest]:
    flips: dict[str, int] = defaultdict(int)
    for row in _rows_in(changes):
        flips[row.character_id] ^= row.digest
    held = {row.id: row.digest for row in rows_with(KnowledgeDigest, "id", flips)}
    digests = [
        KnowledgeDigest(id=pk, campaign=campaign, character_id=pk, digest=held.get(pk, 0) ^ flip)
        for pk, flip in flips.items()
    ]
    store(KnowledgeDigest, digests)
    return digests


def _rows_in[Row](changes: Iterable[Learned[Row]]) -> list[Row]:
    return [row for change in changes for row in change if row]
