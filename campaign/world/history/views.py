from typing import Any
from urllib.parse import urlsplit

from django.db.models import QuerySet
from django.http import HttpResponse, HttpResponseRedirect
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.journal import queries, services
from campaign.core.journal.actions import Action
from campaign.core.journal.models import REDO, UNDO, Entry, Use
from campaign.core.refusals import Conflict
from campaign.core.rows.prepared import prepared
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import Attempt, action_page, announce, refused_tap, stay
from campaign.web.forms import CampaignForm
from campaign.web.paging import filters, page_of
from campaign.web.plugs import LINKS, Chapter, Link, Place, panel
from campaign.world.history.forms import JournalFilter, UndoForm
from campaign.world.history.naming import with_names_linked

JUST_NOW = 6

LINKS.add(Link(Chapter.HISTORY, "Journal", "journal", order=10, words="undo"))


@gm_shows("gm/world/history/index.html")
def journal(request: SeatRequest) -> Context:
    form, wanted = filters(request, JournalFilter)
    entries = queries.entries(request.campaign, **wanted).select_related("seat")
    page = page_of(request, entries.none() if form.errors else entries, 30)
    return {"filter": form, "page": page, "redoable": services.redoable(request.campaign)}


@gm_page()
@require_POST
def undo(request: SeatRequest, key: str) -> HttpResponse:
    if _dependents(row_in(request.campaign, Entry, key)):
        return HttpResponseRedirect(at(request.campaign, "undo-with-later", key))
    return _take_back(request, services.undo, key)


@gm_page()
def undo_with_later(request: SeatRequest, key: str) -> HttpResponse:
    entry = row_in(request.campaign, Entry, key)
    later = _dependents(entry)
    return action_page(
        request,
        services.undo,
        UndoForm,
        title="Undo this and the entries that depend on it",
        submit=f"Undo all {len(later) + 1}" if later else "Undo",
        fixed={"entry": key},
        then=at(request.campaign, "journal"),
        template="gm/world/history/undo.html",
        entry=entry,
        later=later,
    )


@gm_page()
@require_POST
def redo(request: SeatRequest, key: str) -> HttpResponse:
    return _take_back(request, services.redo, key)


def _take_back(request: SeatRequest, service: Action[...], key: str) -> HttpResponse:
    """Undo or redo, and stay on the page, unless its subject has just been removed."""
    attempt = Attempt(
        request, service, CampaignForm(request.POST, campaign=request.campaign), entry=key
    )
    if not (entry := attempt.commit()):
        return refused_tap(attempt)
    announce(request, entry)
    page = urlsplit(request.headers.get("Referer", "")).path.split("/")
    shown = map(request.campaign.id_of, filter(str.isalnum, page))
    if entry.touches.filter(row__in=shown, use=Use.WROTE, after__isnull=True).exists():
        return HttpResponseRedirect(at(request.campaign, "table"))
    return stay(request)


def _dependents(entry: Entry) -> list[Entry]:
    try:
        return services.resting_on(entry) if entry.can_undo else []
    except Conflict:
        # The service refuses it again, and says why.
        return []


@panel(Place.MARGIN, "gm/world/history/just_now.html", order=90)
def just_now(request: SeatRequest, _: Place) -> dict[str, Any]:
    entries = _latest(request.campaign)
    return {
        "entries": with_names_linked(request.campaign, entries),
        "redoable": services.redoable(request.campaign),
    }


@prepared
def _latest(campaign: Campaign) -> QuerySet[Entry]:
    live = queries.entries(campaign, undone=False).exclude(kind__in=[UNDO, REDO])
    return live.defer("inputs", "outcomes")[:JUST_NOW]


gm_urls = [
    path("journal/", journal, name="journal"),
    path("journal/<key:key>/undo/", undo, name="undo"),
    path("journal/<key:key>/undo/with-later/", undo_with_later, name="undo-with-later"),
    path("journal/<key:key>/redo/", redo, name="redo"),
]
