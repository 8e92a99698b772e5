"""Who may read which notes. Every page, call, search and download for notes starts here."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import Exists, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Concat

from campaign.core.campaigns.lookups import by_id, rows_for, rows_with
from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.rows import names
from campaign.core.rows.keys import key_of
from campaign.core.rows.wikilinks import WikiLink, address
from campaign.core.subjects.models import Subject
from campaign.web.access import at
from campaign.world.knowledge.models import KnownSubject
from campaign.world.knowledge.names import pair_id
from campaign.world.links.queries import resolve
from campaign.world.notes.models import NoteForward, PlayerNote
from campaign.world.wiki.pages import subjects_known
from campaign.world.wiki.readers import Reader, reader_of


@dataclass(frozen=True)
class About:
    """A subject, by one reader's name for it."""

    key: str
    name: str
    kind: str


class Audience:
    """Whoever sits in `seat`, who reads their own notes and some that others have shared."""

    def __init__(self, campaign: Campaign, seat: Seat | None, *, private: bool = True) -> None:
        self.campaign, self.seat, self.private = campaign, seat, private

    def notes(self) -> QuerySet[PlayerNote]:
        """Newest first."""
        own = Q(author=self.seat, sealed=False) if self.seat else Q(pk__in=[])
        rows = PlayerNote.objects.filter(own | Q(self._reaching(), shared=True))
        rows = rows.filter(Q() if self.private else Q(shared=True), campaign=self.campaign)
        return rows.select_related("author").order_by("-written_at", "id")

    def notes_on(self, subject: str) -> QuerySet[PlayerNote]:
        merged = [duplicate for duplicate, kept in self.forwards.items() if kept == subject]
        return self.notes().filter(subject__in=[subject, *merged])

    def wrote(self, note: PlayerNote) -> bool:
        return self.seat is not None and note.author_id == self.seat.id and not note.sealed

    def about(self, subjects: Collection[str]) -> dict[str, About]:
        """By the key that a note holds, the page that shows it. Leaves out what they don't know."""
        pages = {key: self.forwards.get(key, key) for key in subjects if key}
        known = self.known(list(map(self.campaign.id_of, pages.values())))
        return {key: known[page] for key, page in pages.items() if page in known}

    @cached_property
    def forwards(self) -> dict[str, str]:
        """By the key of each merged duplicate, the key of the page that has its notes."""
        return self._forwards()

    def known(self, ids: Collection[str]) -> dict[str, About]:
        """By key."""
        raise NotImplementedError

    def targets(self, links: Collection[WikiLink]) -> dict[str, str]:
        """By what was typed, the id of the subject that they know by that name."""
        raise NotImplementedError

    def url_of(self, subject: About) -> str:
        raise NotImplementedError

    def _reaching(self) -> Q:
        """Which shared notes."""
        raise NotImplementedError

    def _forwards(self) -> dict[str, str]:
        raise NotImplementedError


class GameMaster(Audience):
    def known(self, ids: Collection[str]) -> dict[str, About]:
        return {row.key: About(row.key, row.name, row.kind) for row in by_id(Subject, ids).values()}

    def targets(self, links: Collection[WikiLink]) -> dict[str, str]:
        return resolve(self.campaign, links)

    def url_of(self, subject: About) -> str:
        return at(self.campaign, f"{subject.kind}s-show", subject.key)

    def _reaching(self) -> Q:
        return Q(shared=True)

    def _forwards(self) -> dict[str, str]:
        rows = NoteForward.objects.filter(campaign=self.campaign).order_by("serial")
        return {key: key_of(kept) for key, kept in rows.values_list("duplicate", "subject")}


class Player(Audience):
    def __init__(self, reader: Reader, seat: Seat) -> None:
        """A GM who views as somebody gets all that they do, less their private notes."""
        viewer = reader.viewed_as or seat
        own = viewer if isinstance(viewer, Seat) else None
        super().__init__(reader.campaign, own, private=reader.viewed_as is None)
        # Notes belong to a person, whichever of their characters they have chosen in the app.
        self.reader = replace(reader, characters=dict(reader.playable))

    def known(self, ids: Collection[str]) -> dict[str, About]:
        found = subjects_known(self.reader, ids).items()
        return {key_of(pk): About(key_of(pk), row.name, row.kind) for pk, row in found}

    def targets(self, links: Collection[WikiLink]) -> dict[str, str]:
        return known_by_name(self.reader.ids, links)

    def url_of(self, subject: About) -> str:
        return self.reader.url("wiki-page", subject.key)

    def _reaching(self) -> Q:
        subject = Concat(Value(self.campaign.id), OuterRef("subject"))
        known = KnownSubject.objects.filter(character__in=self.reader.ids, subject=subject)
        return Q(subject__in=["", *self.forwards]) | Q(Exists(known))

    def _forwards(self) -> dict[str, str]:
        return forwards_of(rows_for(NoteForward, self.reader.ids))


def audience_of(seat: Seat) -> Audience:
    return GameMaster(seat.campaign, seat) if seat.is_gm else Player(reader_of(seat), seat)


def forwards_of(rows: Collection[NoteForward]) -> dict[str, str]:
    """Only where they know the kept one by the duplicate's name, or it would show the merge."""
    ids = [
        pair_id(row.character_id, end) for row in rows for end in (row.subject_id, row.duplicate)
    ]
    known = {row.id: row for row in rows_with(KnownSubject, "id", ids)}
    return {
        row.duplicate: key_of(row.subject_id)
        for row in rows
        if (kept := known.get(pair_id(row.character_id, row.subject_id)))
        if row.name in (kept.name, *kept.former_names)
        if pair_id(row.character_id, row.duplicate) not in known
    }


def known_by_name(characters: Collection[str], links: Collection[WikiLink]) -> dict[str, str]:
    """Where links lead for these characters. Nothing that they don't know has any say in it."""
    if not links:
        return {}
    called = Q(searchable__in={names.searchable(link.name) for link in links})
    rows = KnownSubject.objects.filter(called | ~Q(former_names=[]), character__in=characters)
    found: dict[str, list[tuple[bool, str]]] = defaultdict(list)
    for row in rows:
        for name in (row.name, *row.former_names):
            for typed in (address(name), address(name, row.kind)):
                found[typed].append((name != row.name, row.subject_id))
    return {link.typed: min(found[link.typed])[1] for link in links if link.typed in found}
