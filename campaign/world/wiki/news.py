"""What a player has not read yet.

It is whatever they know now, less the wordings that their seat has seen. No time is kept, so a
reveal or an edit that is undone leaves things just as they were.
"""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from itertools import batched, chain

import orjson
from django.db import transaction
from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.players.projection import edition
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import Columns, prepared
from campaign.core.rows.storing import store
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.knowledge.refreshing import Learned
from campaign.world.wiki.models import Seen, Unread
from campaign.world.wiki.pages import KnownPage, known_to
from campaign.world.wiki.readers import Reader, reader_of
from campaign.world.wiki.texts import without_links

type Known = KnownSubject | Fact


def wording_of(row: Known) -> int:
    """A hash of what there is to read. A link that starts or stops working is no news."""
    read = [row.thing, without_links(row), row.details] if isinstance(row, Fact) else [row.name]
    text = orjson.dumps([key_of(row.subject_id or ""), *read], option=orjson.OPT_SORT_KEYS)
    return int.from_bytes(hashlib.blake2b(text, digest_size=8).digest(), signed=True)


def follow_learning(
    work: UnitOfWork, subjects: Sequence[Learned[KnownSubject]], facts: Sequence[Learned[Fact]]
) -> None:
    changes: list[Learned[Known]] = [*subjects, *facts]
    if changes and not work.preview:
        Unread.objects.filter(id__in=[old.id for old, _ in changes if old]).delete()
        _add_unseen([new for _, new in changes if new])


def follow_players(work: UnitOfWork) -> None:
    """What a character's last player had read is new to the next."""
    handed_over = [
        new.id
        for old, new in work.changes.values()
        if isinstance(old, Character) and isinstance(new, Character)
        if old.player_id != new.player_id
    ]
    if handed_over and not work.preview:
        _start_again(handed_over)


def rebuild(campaign: Campaign) -> None:
    _start_again(list(Character.objects.filter(campaign=campaign).values_list("id", flat=True)))


def _start_again(characters: Collection[str]) -> None:
    Unread.objects.filter(character__in=characters).delete()
    known: Iterable[Known] = chain(
        KnownSubject.objects.filter(character__in=characters).iterator(),
        Fact.objects.filter(character__in=characters).iterator(),
    )
    for rows in batched(known, 2_000, strict=False):
        _add_unseen(rows)


def _add_unseen(rows: Sequence[Known]) -> None:
    if not rows:
        return
    seats = dict(_players({row.character_id for row in rows}))
    wordings = {row.id: wording_of(row) for row in rows}
    seen = set(_seen({*seats.values()} - {None}, list(wordings.values())))
    unread = [
        Unread(
            id=row.id,
            campaign_id=row.campaign_id,
            character_id=row.character_id,
            subject_id=row.subject_id,
            digest=wordings[row.id],
        )
        for row in rows
        if row.subject_id and (seats.get(row.character_id), wordings[row.id]) not in seen
    ]
    store(Unread, unread)


@prepared
def _players(characters: Collection[str]) -> Columns:
    return Character.objects.filter(id__in=characters).values_list("id", "player")


@prepared
def _seen(seats: Collection[str], wordings: Collection[int]) -> Columns:
    read = Seen.objects.filter(seat__in=seats, wording__in=wordings)
    return read.values_list("seat", "wording")


def _unread(reader: Reader) -> QuerySet[Unread]:
    return Unread.objects.filter(character__in=reader.ids)


def any_new(reader: Reader) -> bool:
    return _unread(reader).exists()


def new_pages(reader: Reader) -> QuerySet[KnownSubject]:
    return known_to(reader).filter(subject__in=_unread(reader).values("subject_id"))


def new_among(reader: Reader, subjects: Collection[str]) -> set[str]:
    """The ids of those whose pages have something new."""
    rows = _unread(reader).filter(subject_id__in=subjects)
    return set(rows.values_list("subject_id", flat=True))


def new_on(page: KnownPage) -> set[str]:
    """The keys of its new facts, and its own if its name is new."""
    rows = _unread(page.reader).filter(subject_id=page.id)
    return set(map(key_of, rows.values_list("id", flat=True)))


@transaction.atomic
def mark_read(
    seat: Seat, subject: str | None = None, shown: str | None = None, reader: Reader | None = None
) -> None:
    """Mark one page as read, or all of them. It is the same whether or not they know the subject.

    `shown` is the edition on their screen. If they have learned more since, nothing is marked.
    `reader` narrows it to what one character knows.
    """
    reader = reader or reader_of(seat)
    rows = Unread.objects.filter(character__in=reader.playable)
    if subject is not None:
        rows = rows.filter(subject_id=seat.campaign.id_of(subject))
    # In this order: a write changes these rows and the edition in one transaction.
    held = dict(rows.filter(character__in=reader.ids).values_list("id", "digest"))
    if shown is not None and shown != edition(Seat.objects.get(id=seat.id).digests):
        return
    seen = (Seen(seat=seat, wording=wording) for wording in sorted(set(held.values())))
    Seen.objects.bulk_create(seen, batch_size=2_000, ignore_conflicts=True)
    # A row that a write holds is about to change, and waiting for it could deadlock.
    free = rows.filter(digest__in=held.values()).select_for_update(skip_locked=True)
    Unread.objects.filter(id__in=list(free.values_list("id", flat=True))).delete()
