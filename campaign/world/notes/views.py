from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_POST, require_safe

from campaign.core.players.projection import digest_of
from campaign.core.players.sections import Tab
from campaign.core.refusals import NotFound
from campaign.core.subjects.models import SubjectRow
from campaign.web.access import SeatRequest, gm_page
from campaign.web.actions import stay
from campaign.web.paging import filters, page_of
from campaign.web.plugs import LINKS, Chapter, Link, panel
from campaign.world.notes import services, writing
from campaign.world.notes.audiences import Audience, GameMaster, Player
from campaign.world.notes.forms import NewNoteForm, NoteFilter
from campaign.world.notes.models import PlayerNote
from campaign.world.notes.reading import read, saying
from campaign.world.search.queries import Search
from campaign.world.search.views import PlayersSearch
from campaign.world.wiki.pages import KnownPage
from campaign.world.wiki.readers import Reader, reader_paths, render_for

# A panel shows this many, and links to the rest.
FEW = 5
ON_A_PAGE = 20

LINKS.add(Link(Chapter.SESSIONS, "Players' notes", "player-notes", order=66, words="shared"))


def _few(audience: Audience, notes: QuerySet[PlayerNote]) -> dict[str, Any]:
    found = list(notes[: FEW + 1])
    return {"notes": read(audience, found[:FEW]), "more": len(found) > FEW}


def _found(audience: Audience, search: Search, request: SeatRequest) -> dict[str, Any] | None:
    if not search.words or search.kinds or search.tag or "page" in request.GET:
        return None
    shown = _few(audience, saying(audience.notes(), search.text))
    return shown if shown["notes"] else None


def _listed(request: SeatRequest, audience: Audience) -> dict[str, Any]:
    form, wanted = filters(request, NoteFilter)
    notes, about = audience.notes(), None
    if subject := wanted.get("subject"):
        about = audience.known([request.campaign.id_of(subject)]).get(subject)
        notes = audience.notes_on(subject) if about else notes.none()
    if wanted.get("q"):
        notes = saying(notes, wanted["q"])
    page = page_of(request, notes, ON_A_PAGE)
    return {"filter": form, "page": page, "notes": read(audience, page.rows), "about": about}


@panel(KnownPage, "player/world/notes/panel.html", order=70)
def on_a_page(request: SeatRequest, page: KnownPage) -> dict[str, Any] | None:
    """A download lists all the notes together instead."""
    if page.reader.offline:
        return None
    audience = Player(page.reader, request.seat)
    form = NewNoteForm(campaign=request.campaign, initial={"subject": page.key})
    return {**_few(audience, audience.notes_on(page.key)), "form": form, "subject": page.key}


@panel(Tab.STORY, "player/world/notes/panel.html", order=70)
def in_the_story(request: SeatRequest, reader: Reader) -> dict[str, Any]:
    audience = Player(reader, request.seat)
    return {**_few(audience, audience.notes()), "form": NewNoteForm(campaign=request.campaign)}


@panel(PlayersSearch, "player/world/notes/found.html")
def in_a_search(request: SeatRequest, theirs: PlayersSearch) -> dict[str, Any] | None:
    return _found(Player(theirs.reader, request.seat), theirs.search, request)


def index(request: SeatRequest, reader: Reader) -> HttpResponse:
    context = _listed(request, Player(reader, request.seat))
    return render_for(request, reader, "player/world/notes/index.html", context)


def _gm(request: SeatRequest) -> GameMaster:
    return GameMaster(request.campaign, None, private=False)


@panel(SubjectRow, "gm/world/notes/panel.html", order=70)
def on_the_gms_page(request: SeatRequest, row: SubjectRow) -> dict[str, Any] | None:
    audience = _gm(request)
    shown = _few(audience, audience.notes_on(row.key))
    return {**shown, "subject": row.key} if shown["notes"] else None


@panel(Search, "gm/world/notes/panel.html", order=70)
def in_the_gms_search(request: SeatRequest, search: Search) -> dict[str, Any] | None:
    return _found(_gm(request), search, request)


@gm_page()
@require_safe
def gm_index(request: SeatRequest) -> HttpResponse:
    context = _listed(request, _gm(request))
    # A note does not change the campaign's edition, so this page has one of its own.
    notes = [(note.id, note.text) for note in context["page"].rows]
    request.edition = digest_of([request.edition, notes])
    if request.headers.get("X-Seen") == request.edition:
        return HttpResponse(status=204)
    return render(request, "gm/world/notes/index.html", context)


@gm_page()
@require_POST
def unshare(request: SeatRequest, note: str) -> HttpResponse:
    with suppress(NotFound):  # such as in the second half of a double tap
        services.unshare_note(request.seat, note)
    messages.success(request, "That note is private now. Its author still has it.")
    return stay(request)


player_urls, gm_urls = reader_paths(("notes/", index, "notes"))
player_urls += [
    path("notes/new/", writing.add, name="note-add"),
    path("notes/names/", writing.known_names, name="known-names"),
    path("notes/<key:note>/", writing.edit, name="note-edit"),
    path("notes/<key:note>/remove/", writing.remove, name="note-remove"),
]
gm_urls += [
    path("player-notes/", gm_index, name="player-notes"),
    path("player-notes/<key:note>/unshare/", unshare, name="unshare-note"),
]
