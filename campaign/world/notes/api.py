from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, TypedDict

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key, StrictSerializer, parse
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Seat
from campaign.world.notes import services
from campaign.world.notes.audiences import audience_of
from campaign.world.notes.models import NOTE_LENGTH, PlayerNote
from campaign.world.notes.reading import ReadNote, plain, read, saying
from campaign.world.search.api import OTHER_HITS, SearchHit
from campaign.world.search.queries import QUERY_LENGTH, Search
from campaign.world.search.snippets import Marker
from campaign.world.wiki.api import FURTHEST

# A search ends with at most this many notes.
MOST_FOUND = 100


class NoteRow(TypedDict):
    id: str
    text: str
    # Null in a free note, and in one whose subject the caller no longer knows.
    subject: str | None
    # The caller's own name for it.
    subject_name: str | None
    shared: bool
    author: str
    own: bool
    written_at: datetime
    # Only of the caller's own.
    version: int | None


def _row(shown: ReadNote) -> NoteRow:
    note, about = shown.note, shown.about
    return {
        "id": note.key,
        "text": shown.text,
        "subject": about.key if about else None,
        "subject_name": about.name if about else None,
        "shared": note.shared,
        "author": note.author.name,
        "own": shown.own,
        "written_at": note.written_at,
        "version": note.version if shown.own else None,
    }


class NoteQuery(PageQuery):
    subject = Key(required=False)
    q = serializers.CharField(max_length=QUERY_LENGTH, required=False, help_text="Words in it.")


class NewNote(StrictSerializer):
    text = serializers.CharField(max_length=NOTE_LENGTH)
    subject = Key(required=False, allow_null=True, help_text="One that the caller knows.")
    shared = serializers.BooleanField(
        default=False, help_text="With the GM, and with those who know its subject."
    )


class NoteEdit(StrictSerializer):
    text = serializers.CharField(max_length=NOTE_LENGTH, required=False)
    shared = serializers.BooleanField(required=False)
    version = serializers.IntegerField(required=False, help_text="A stale one is a 409.")


class NoteEndpoint(CampaignEndpoint):
    for_players = True
    shape = NoteRow

    def row(self, note: PlayerNote, status: int = 200) -> Response:
        return Response(_row(read(audience_of(self.seat), [note])[0]), status)


class Notes(Paged, NoteEndpoint):
    """The caller's own notes, and those that others have shared with them, newest first.

    Notes are outside the journal. A GM gets every shared one.
    """

    query = NoteQuery
    body = NewNote
    responses = {"POST": {201: NoteRow}}

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterable[tuple[int, Any]]:
        audience, start = audience_of(self.seat), min(cursor or 0, FURTHEST)
        notes = audience.notes()
        if subject := filters.get("subject"):
            # Their own note would otherwise confirm a subject that they have forgotten.
            known = audience.known([self.campaign.id_of(subject)])
            notes = audience.notes_on(subject) if known else notes.none()
        if "q" in filters:
            notes = saying(notes, filters["q"])
        return enumerate(map(_row, read(audience, notes[start : start + count])), start + 1)

    def post(self, request: Request, campaign: str) -> Response:
        values = parse(self.body, request.data)
        return self.row(services.add_note(self.seat, self.request_key, **values), 201)


class OneNote(NoteEndpoint):
    """One note. Only its author can change it or delete it."""

    idempotent = False
    body = NoteEdit
    responses = {"DELETE": {204: None}}

    def body_for(self, method: str) -> type[StrictSerializer] | None:
        return self.body if method == "PATCH" else None

    def get(self, request: Request, campaign: str, note: str) -> Response:
        self.parsed_query()
        return self.row(row_in(self.campaign, audience_of(self.seat).notes(), note))

    def patch(self, request: Request, campaign: str, note: str) -> Response:
        return self.row(services.edit_note(self.seat, note, **parse(self.body, request.data)))

    def delete(self, request: Request, campaign: str, note: str) -> Response:
        services.remove_note(self.seat, note)
        return Response(status=204)


class Unshare(CampaignEndpoint):
    """Make a player's shared note private again. Its author keeps it."""

    idempotent = False
    responses = {"POST": {204: None}}

    def post(self, request: Request, campaign: str, note: str) -> Response:
        parse(self.body, request.data)
        services.unshare_note(self.seat, note)
        return Response(status=204)


@OTHER_HITS.add
def _found(seat: Seat, search: Search) -> Iterator[SearchHit]:
    """A note on a subject finds that subject. A free one is a hit of its own."""
    audience, marker = audience_of(seat), Marker(search.words)
    for shown in read(audience, saying(audience.notes(), search.text)[:MOST_FOUND]):
        note, about = shown.note, shown.about
        where = "Your note" if shown.own else f"{note.author}’s note"
        snippet = marker.best_of([(where, plain(note.text))])
        yield {
            "id": about.key if about else note.key,
            "name": about.name if about else where,
            "kind": about.kind if about else "note",
            "snippet": snippet.text,
            "where": where,
            "marks": list(map(list, snippet.marks)),
        }


campaign_urls = [
    path("me/notes/", Notes.as_view(), name="my-notes"),
    path("me/notes/<key:note>/", OneNote.as_view(), name="my-note"),
    path("player-notes/<key:note>/unshare/", Unshare.as_view(), name="unshare-note"),
]
