"""The pages on which a player writes, changes and removes a note."""

from django.contrib import messages
from django.db.models import Case, When
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign.core.campaigns.lookups import row_in
from campaign.core.refusals import NotFound, Refusal
from campaign.core.rows import names
from campaign.core.rows.models import name_starts
from campaign.core.rows.wikilinks import FOLDERS
from campaign.web.access import SeatRequest, at, player_page
from campaign.web.actions import posted
from campaign.web.paging import SearchForm, filters
from campaign.world.notes import services
from campaign.world.notes.audiences import Player
from campaign.world.notes.forms import NewNoteForm, NoteEditForm
from campaign.world.notes.models import PlayerNote
from campaign.world.wiki.pages import known_to
from campaign.world.wiki.readers import reader_of
from campaign.world.writing.completing import MOST_OFFERS, RESERVED

FORM = "player/world/notes/form.html"
FORGOTTEN = "You no longer know that page. Save again to keep this as a note of its own."


@player_page()
@require_http_methods(["GET", "HEAD", "POST"])
def add(request: SeatRequest) -> HttpResponse:
    form = NewNoteForm(posted(request), campaign=request.campaign)
    status = 400 if form.is_bound else 200
    if form.is_valid():
        try:
            key = request.POST.get("request_key", "")
            return _saved(request, services.add_note(request.seat, key, **form.cleaned_data))
        except NotFound:
            raise
        except Refusal as refusal:
            status = refusal.status
            if refusal.field == "subject":
                form = NewNoteForm({"text": form.cleaned_data["text"]}, campaign=request.campaign)
                form.add_error(None, FORGOTTEN)
            else:
                form.refuse(refusal)
    context = {"form": form, "title": "Write a note", "back": _home_of(request, "")}
    return render(request, FORM, context, status=status)


@player_page()
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SeatRequest, note: str) -> HttpResponse:
    row = row_in(request.campaign, services.own_notes(request.seat), note)
    saved = {name: getattr(row, name) for name in ("text", "shared", "subject", "version")}
    form = NoteEditForm(posted(request), campaign=request.campaign, initial=saved)
    status = 400 if form.is_bound else 200
    if form.is_valid():
        try:
            form.refuse_clashes()
            return _saved(request, services.edit_note(request.seat, note, **form.cleaned_data))
        except NotFound:
            raise
        except Refusal as refusal:
            status = refusal.status
            form.refuse(refusal)
    context = {"form": form, "title": "Edit your note", "back": _home_of(request, row.subject)}
    return render(request, FORM, {**context, "note": row}, status=status)


@player_page()
@require_POST
def remove(request: SeatRequest, note: str) -> HttpResponse:
    own = services.own_notes(request.seat).filter(id=request.campaign.id_of(note))
    subject = own.values_list("subject", flat=True).first() or ""
    # A removed note leaves no trace, so the session is what knows the second half of a double tap.
    if own.exists() or request.session.get("removed note") != note:
        services.remove_note(request.seat, note)
    request.session["removed note"] = note
    messages.success(request, "Removed your note.")
    return HttpResponseRedirect(_home_of(request, subject))


@player_page(visit=False)
@require_safe
def known_names(request: SeatRequest) -> HttpResponse:
    """What `[[` offers a player."""
    typed = names.tidy(filters(request, SearchForm)[1].get("q", ""))
    rows = known_to(reader_of(request.seat))
    if typed:
        starts = Case(When(name_starts(typed), then=0), default=1)
        rows = rows.filter(name_starts(typed, any_word=True)).order_by(starts, "searchable", "id")
    offers = [row for row in rows[:MOST_OFFERS] if not RESERVED.search(row.name)]
    shared = {row.name for row in offers if sum(row.name == each.name for each in offers) > 1}
    links = [(r, f"{FOLDERS[r.kind]}/{r.name}" if r.name in shared else r.name) for r in offers]
    return render(request, "player/world/notes/names.html", {"links": links})


def _saved(request: SeatRequest, note: PlayerNote) -> HttpResponse:
    messages.success(request, "Shared your note." if note.shared else "Saved your note.")
    return HttpResponseRedirect(_home_of(request, note.subject))


def _home_of(request: SeatRequest, subject: str) -> str:
    """Where the notes on this subject are."""
    audience = Player(reader_of(request.seat), request.seat)
    about = audience.about([subject]).get(subject)
    return f"{audience.url_of(about) if about else at(request.campaign, 'play-story')}#notes"
