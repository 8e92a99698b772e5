"""Writing notes. None of these is an action, so the journal and the GM's Redo never notice."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.campaigns.seating import members
from campaign.core.characters.models import Character
from campaign.core.journal.actions import AFTER_ACTION, BEFORE_ACTION, check_request_key, lock
from campaign.core.players.projection import refresh_digests
from campaign.core.refusals import Conflict, Invalid, KeyReused, NotFound, Stale
from campaign.core.rows import markdown
from campaign.core.rows.keys import derived_id, key_of, new_key
from campaign.core.rows.storing import store
from campaign.world.knowledge.models import KnownSubject
from campaign.world.merging.services import BEFORE_MERGING_ANY
from campaign.world.notes import following
from campaign.world.notes.audiences import audience_of, forwards_of
from campaign.world.notes.models import MOST_NOTES, NOTE_LENGTH, NoteForward, NoteStamp, PlayerNote
from campaign.world.notes.reading import searchable

BEFORE_ACTION.add(following.seal_on_leaving)
AFTER_ACTION.add(following.return_on_joining)
BEFORE_MERGING_ANY.add(following.forward_in_a_merge)


def add_note(
    seat: Seat, request_key: str, *, text: str, subject: str | None = None, shared: bool = False
) -> PlayerNote:
    check_request_key(request_key)
    text = _checked(text)
    # A repeat has the same id, so a double tap saves once.
    pk = derived_id(seat.id, f"note {request_key or new_key()}")
    with _turn_of(seat) as campaign:
        if earlier := own_notes(seat).filter(id=pk).first():
            held = earlier.text, earlier.subject, earlier.shared
            if earlier.version == 1 and held != (text, subject or "", shared):
                raise KeyReused()
            return earlier
        if subject and not audience_of(seat).known([campaign.id_of(subject)]):
            raise Invalid("You do not know of any such subject.", "subject")
        if own_notes(seat).count() >= MOST_NOTES:
            raise Conflict(f"You can keep at most {MOST_NOTES:,} notes. Remove one first.")
        if PlayerNote.objects.filter(id=pk).exists():
            raise KeyReused()
        note = PlayerNote.objects.create(
            id=pk,
            campaign=campaign,
            serial=campaign.serial,
            author=seat,
            subject=subject or "",
            text=text,
            words=searchable(text),
            shared=shared,
            written_at=timezone.now(),
        )
        if shared:
            _stamp(campaign, note)
        return note


def edit_note(
    seat: Seat,
    key: str,
    *,
    text: str | None = None,
    shared: bool | None = None,
    version: int | None = None,
) -> PlayerNote:
    with _turn_of(seat) as campaign:
        note = row_in(campaign, own_notes(seat), key)
        was = note.text, note.shared
        note.text = note.text if text is None else _checked(text)
        note.shared = note.shared if shared is None else shared
        if (note.text, note.shared) == was:  # such as the second half of a double tap
            return note
        if version not in (None, note.version):
            raise Stale("You changed this note somewhere else. Nothing was saved.", "version")
        note.words, note.version = searchable(note.text), note.version + 1
        note.save()
        if note.shared or was[1]:
            _stamp(campaign, note)
        return note


def remove_note(seat: Seat, key: str) -> None:
    with _turn_of(seat) as campaign:
        note = row_in(campaign, own_notes(seat), key)
        note.delete()
        if note.shared:
            _stamp(campaign, note)


def unshare_note(seat: Seat, key: str) -> None:
    """For a GM, when a note gives too much away. Its author keeps it, as a private one."""
    with _turn_of(seat) as campaign:
        note = row_in(campaign, PlayerNote.objects.filter(shared=True), key)
        note.shared, note.version = False, note.version + 1
        note.save()
        _stamp(campaign, note)


def own_notes(seat: Seat) -> QuerySet[PlayerNote]:
    return PlayerNote.objects.filter(author=seat, sealed=False)


@contextmanager
def _turn_of(seat: Seat) -> Iterator[Campaign]:
    """Under the campaign's lock, so that what people know cannot change meanwhile."""
    with transaction.atomic():
        campaign = lock(seat.campaign_id)
        if campaign.deleted_at or not members(campaign).filter(id=seat.id).exists():
            raise NotFound()
        yield campaign


def _checked(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not text:
        raise Invalid("Write something first.", "text")
    if len(text) > NOTE_LENGTH:
        raise Invalid(f"A note holds at most {NOTE_LENGTH:,} characters.", "text")
    markdown.check(text, "text")
    return text


def _stamp(campaign: Campaign, note: PlayerNote) -> None:
    """Refresh the open pages of those whom a shared note reaches, and nobody else's."""
    if note.subject:
        known = KnownSubject.objects.filter(subject=campaign.id_of(note.subject))
        readers = set(known.values_list("character", flat=True))
        merged = NoteForward.objects.filter(campaign=campaign, duplicate=note.subject)
        readers |= {row.character_id for row in merged if forwards_of([row])}
    else:
        everybody = Character.objects.filter(campaign=campaign, npc=False)
        readers = set(everybody.values_list("id", flat=True))
    stamps = [
        NoteStamp(
            id=NoteStamp.id_for(pk),
            campaign=campaign,
            serial=campaign.serial,
            character=key_of(pk),
            stamp=new_key(),
        )
        for pk in sorted(readers)
    ]
    store(NoteStamp, stamps)
    refresh_digests(campaign, stamps)
