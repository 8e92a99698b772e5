"""What a reader knows, a page at a time. All of it comes from `KnownSubject` and `Fact`."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.core.refusals import NotFound
from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import SubjectKind
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.knowledge.names import pair_id
from campaign.world.wiki.readers import Reader

# The tabs of a wiki. Players have no reason to tell an NPC from an Individual.
SHELVES: dict[str, str] = {
    SubjectKind.INDIVIDUAL: "People",
    SubjectKind.AFFILIATION: "Affiliations",
    SubjectKind.LOCATION: "Places",
    SubjectKind.CULTURE: "Cultures",
    SubjectKind.CHARACTER: "Characters",
    SubjectKind.QUEST: "Quests",
    SubjectKind.PAGE: "Pages",
}


def kinds_on(shelf: str) -> list[str]:
    return [shelf, SubjectKind.NPC.value] if shelf == SubjectKind.INDIVIDUAL else [shelf]


@dataclass
class KnownPage:
    """A subject's page in a player's wiki. Add to it with `@panel(KnownPage, template)`.

    A download has thousands of these, so a panel works from `facts_of` and `subjects` if it can.
    """

    reader: Reader
    subject: KnownSubject
    # Oldest first, and once each however many of the characters know it. A tie is on both ends.
    facts: Sequence[Fact]
    # By id, each subject that those facts name or link to, as the reader knows it.
    subjects: Mapping[str, KnownSubject]
    # What each character calls it, by the character's name, where that is not the page's title.
    other_names: Mapping[str, str] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.subject.subject_id

    @property
    def key(self) -> str:
        return key_of(self.id)

    @property
    def name(self) -> str:
        return self.subject.name

    def facts_of(self, kind: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.kind == kind]

    @property
    def description(self) -> Fact | None:
        return next(iter(self.facts_of("description")), None)

    @property
    def secrets(self) -> list[Fact]:
        return self.facts_of("secret")

    @property
    def pictures(self) -> list[Fact]:
        """With the main one first."""
        return sorted(self.facts_of("picture"), key=lambda fact: not fact.details["main"])

    @property
    def portrait(self) -> Fact | None:
        return next((fact for fact in self.pictures if fact.details["main"]), None)

    @property
    def gallery(self) -> list[Fact]:
        """A download has no portraits. A handout or a place is worth seeing whole."""
        whole = self.reader.offline or self.subject.kind in (SubjectKind.PAGE, SubjectKind.LOCATION)
        return [fact for fact in self.pictures if whole or not fact.details["main"]]

    @cached_property
    def links(self) -> list[KnownSubject]:
        """Where its own texts lead, in the order in which they are read."""
        own = (fact for fact in self.facts if fact.subject_id == self.id)
        ordered = sorted(own, key=lambda fact: fact.kind != "description")
        ids = (self.reader.campaign.id_of(key) for fact in ordered for key in fact.links)
        return [self.subjects[pk] for pk in dict.fromkeys(ids) if pk in self.subjects]


def known_to(reader: Reader) -> QuerySet[KnownSubject]:
    """Each subject once, by name. Nothing in the order depends on when it was written."""
    rows = KnownSubject.objects.filter(character__in=reader.ids)
    if len(reader.ids) > 1:
        rows = rows.filter(_gives_the_title(reader), campaign=reader.campaign)
    return rows.order_by("searchable", "name", "kind", "subject_id")


def _gives_the_title(reader: Reader) -> Q:
    """`_title`, for a query."""
    others = KnownSubject.objects.filter(subject=OuterRef("subject"), character__in=reader.ids)
    heard = OuterRef("former_names__len")
    outranks = Q(former_names__len__gt=heard)
    chosen = Q()
    for place, character in enumerate(reader.ids):
        ties = Q(former_names__len=heard, character__in=reader.ids[:place])
        chosen |= Q(~Exists(others.filter(outranks | ties)), character=character)
    return chosen


def _title(rows: Sequence[KnownSubject]) -> KnownSubject:
    """Where characters differ, the name of whoever has heard the most; then of the oldest."""
    return max(rows, key=lambda row: len(row.former_names))


def shelves_of(reader: Reader) -> dict[str, str]:
    """Only those with something on them, so that an empty tab hints at nothing."""
    known = KnownSubject.objects.filter(character__in=reader.ids).values_list("kind", flat=True)
    first, *rest = (known.filter(kind=kind)[:1] for kind in SubjectKind.values)
    held = set(first.union(*rest, all=True)) if reader.ids else set()
    return {shelf: label for shelf, label in SHELVES.items() if held.intersection(kinds_on(shelf))}


def mentioning(reader: Reader, key: str) -> QuerySet[KnownSubject]:
    """The other pages on which they have read a working link to this one."""
    facts = Fact.objects.filter(character__in=reader.ids, links__contains=[key])
    others = facts.exclude(subject=reader.campaign.id_of(key)).values("subject")
    return known_to(reader).filter(subject__in=others)


def subjects_known(reader: Reader, ids: Collection[str]) -> dict[str, KnownSubject]:
    """Those of these subjects that they know, by id."""
    return {pk: _title(rows) for pk, rows in _rows_of(reader, ids).items()}


def page_of_subject(reader: Reader, key: str) -> KnownPage:
    pk = reader.campaign.id_of(key)
    rows = _rows_of(reader, [pk]).get(pk)
    if not rows:
        raise NotFound()
    theirs = Fact.objects.filter(character__in=reader.ids)
    facts = once_each(reader, theirs.filter(subject=pk).union(theirs.filter(other=pk), all=True))
    named = {end for fact in facts for end in (fact.subject_id, fact.other_id) if end}
    named |= {reader.campaign.id_of(linked) for fact in facts for linked in fact.links}
    return _page(reader, rows, facts, {pk: _title(rows)} | subjects_known(reader, named - {pk}))


def every_page(reader: Reader) -> list[KnownPage]:
    """By name."""
    rows = _by_subject(reader, KnownSubject.objects.filter(character__in=reader.ids))
    subjects = {pk: _title(each) for pk, each in rows.items()}
    facts = defaultdict(list)
    for fact in once_each(reader, Fact.objects.filter(character__in=reader.ids)):
        for end in {fact.subject_id, fact.other_id}:
            facts[end].append(fact)
    pages = (_page(reader, each, facts[pk], subjects) for pk, each in rows.items())
    return sorted(pages, key=lambda p: (p.subject.searchable, p.name, p.subject.kind, p.id))


def _page(
    reader: Reader,
    rows: Sequence[KnownSubject],
    facts: Sequence[Fact],
    subjects: Mapping[str, KnownSubject],
) -> KnownPage:
    title = _title(rows)
    others = {reader.characters[r.character_id]: r.name for r in rows if r.name != title.name}
    return KnownPage(reader, title, facts, subjects, others)


def _rows_of(reader: Reader, ids: Collection[str]) -> dict[str, list[KnownSubject]]:
    pairs = [pair_id(character, pk) for character in reader.ids for pk in ids]
    return _by_subject(reader, KnownSubject.objects.filter(id__in=pairs))


def _by_subject(reader: Reader, rows: Iterable[KnownSubject]) -> dict[str, list[KnownSubject]]:
    grouped, order = defaultdict(list), reader.ids
    for row in sorted(rows, key=lambda row: order.index(row.character_id)):
        grouped[row.subject_id].append(row)
    return dict(grouped)


def once_each(reader: Reader, facts: Iterable[Fact]) -> list[Fact]:
    """Of two characters' copies, the one in which more links work."""
    chosen: dict[str, Fact] = {}
    order = reader.ids
    for fact in sorted(facts, key=lambda f: (f.serial, -len(f.links), order.index(f.character_id))):
        chosen.setdefault(fact.thing, fact)
    return list(chosen.values())
