"""Reads ties of every kind as one: all of them for a GM, and the known ones for a player."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign
from campaign.core.rows.models import GameRow
from campaign.core.rows.prepared import prepared
from campaign.core.subjects.models import Subject
from campaign.world.cast.models import Bond, Membership, Tie
from campaign.world.knowledge.kinds import Knowable
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.ties.models import LabelledTie
from campaign.world.ties.player import SOURCES, TIE, TieKind, details_of
from campaign.world.wiki import pages
from campaign.world.wiki.readers import Reader

# The most ties of each kind that one read gives.
MOST_READ = 300

type Named = Subject | KnownSubject


@dataclass(frozen=True)
class AnyTie:
    key: str
    # The ids of the subjects before and after the label.
    start: str
    end: str
    kind: TieKind
    label: str
    mutual: bool
    # Only a GM's has its row.
    row: GameRow | None = None

    @classmethod
    def of_row(cls, row: Any, source: Knowable) -> AnyTie:
        start, end = source.ends_of(row)
        return cls(row.key, start, end, **details_of(row), row=row)

    @classmethod
    def of_fact(cls, fact: Fact) -> AnyTie:
        assert fact.other_id
        return cls(fact.thing, fact.page_id, fact.other_id, **fact.details)


@dataclass(frozen=True)
class Phrase:
    """A tie with its two subjects, as one reader knows them."""

    tie: AnyTie
    start: Named
    end: Named

    def __str__(self) -> str:
        return f"{self.start.name} {self.tie.label} {self.end.name}"


def phrases(ties: Iterable[AnyTie], subjects: Mapping[str, Named]) -> list[Phrase]:
    """In order of what they say, since the order in which they were made is the GM's secret."""
    found = (Phrase(tie, subjects[tie.start], subjects[tie.end]) for tie in ties)
    return sorted(
        found, key=lambda p: (p.start.searchable, p.end.searchable, p.tie.label, p.tie.key)
    )


def ends_of(ties: Iterable[AnyTie]) -> set[str]:
    return {end for tie in ties for end in (tie.start, tie.end)}


class Ties(Protocol):
    """The ties that somebody may see."""

    def subjects(self, ids: Collection[str]) -> Mapping[str, Named]: ...

    def neighbours(self, centre: str) -> QuerySet[Any]: ...

    def between(self, some: Collection[str], others: Collection[str]) -> list[AnyTie]:
        """In either direction."""

    def sample(self) -> list[AnyTie]:
        """All of them, or a bounded part where there are many."""


@dataclass(frozen=True)
class AllTies:
    campaign: Campaign

    def subjects(self, ids: Collection[str]) -> dict[str, Subject]:
        return by_id(Subject, ids)

    def neighbours(self, centre: str) -> QuerySet[Subject]:
        """The centre's Friends, then its Rivals, then the rest by name."""
        first, *rest = (
            _unarchived(source).filter(Q((near, centre))).values(far)
            for source in SOURCES
            for near, far in (source.ends, source.ends[::-1])
        )
        own = Tie.objects.filter(owner=centre, other=OuterRef("id"))
        bonds = [Exists(own.filter(bond=bond)).desc() for bond in Bond]
        tied = Subject.objects.filter(id__in=first.union(*rest), archived=False)
        return tied.order_by(*bonds, "searchable", "serial")

    def between(self, some: Collection[str], others: Collection[str]) -> list[AnyTie]:
        return [
            AnyTie.of_row(row, source)
            for source in SOURCES
            for row in _between(some, others, source)
        ]

    def touching(self, ids: Collection[str], most: int = MOST_READ) -> list[AnyTie]:
        return [
            AnyTie.of_row(row, source)
            for source in SOURCES
            for row in _touching(ids, source=source, most=most)
        ]

    def sample(self) -> list[AnyTie]:
        return [
            AnyTie.of_row(row, source)
            for source in SOURCES
            for row in _newest(self.campaign, source)
        ]

    def on_page(self, subject: str, most: int) -> Iterator[AnyTie]:
        """An Affiliation's members have a list of their own."""
        for tie in self.touching([subject], most):
            if not (isinstance(tie.row, Membership) and tie.end == subject):
                yield tie


def _unarchived(source: Knowable) -> QuerySet[Any]:
    rows = source.model.objects.all()
    return rows.filter(Q(archived=False)) if source.model is LabelledTie else rows


def _live(source: Knowable) -> QuerySet[Any]:
    return _unarchived(source).filter(**{f"{end}__archived": False for end in source.ends})


def _either_way(ends: Iterable[str], some: Collection[str], others: Collection[str]) -> Q:
    start, end = (f"{name}__in" for name in ends)
    return Q((start, some), (end, others)) | Q((start, others), (end, some))


def _between(some: Collection[str], others: Collection[str], source: Knowable) -> QuerySet[Any]:
    rows = _unarchived(source).filter(_either_way(source.ends, some, others))
    return rows.order_by("serial")[:MOST_READ]


@prepared
def _touching(ids: Collection[str], *, source: Knowable, most: int) -> QuerySet[Any]:
    start, end = (Q((f"{name}__in", ids)) for name in source.ends)
    return _live(source).filter(start | end).order_by("-serial")[:most]


def _newest(campaign: Campaign, source: Knowable) -> QuerySet[Any]:
    return _live(source).filter(campaign=campaign).order_by("-serial")[:MOST_READ]


@dataclass(frozen=True)
class KnownTies:
    reader: Reader

    @property
    def facts(self) -> QuerySet[Fact]:
        return Fact.objects.filter(character__in=self.reader.ids, kind=TIE)

    def subjects(self, ids: Collection[str]) -> dict[str, KnownSubject]:
        return pages.subjects_known(self.reader, ids)

    def neighbours(self, centre: str) -> QuerySet[KnownSubject]:
        starts = self.facts.filter(other=centre).values("subject")
        ends = self.facts.filter(subject=centre).values("other")
        return pages.known_to(self.reader).filter(subject__in=starts.union(ends))

    def between(self, some: Collection[str], others: Collection[str]) -> list[AnyTie]:
        return self._first(self.facts.filter(_either_way(("subject", "other"), some, others)))

    def sample(self) -> list[AnyTie]:
        return self._first(self.facts)

    def _first(self, facts: QuerySet[Fact]) -> list[AnyTie]:
        # Keys are random, so this order says nothing of when each was made.
        return list(map(AnyTie.of_fact, facts.order_by("thing").distinct("thing")[:MOST_READ]))
