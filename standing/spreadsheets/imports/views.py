from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_http_methods

from campaign.core.campaigns.models import Game
from campaign.core.journal.models import Entry
from campaign.core.lists.listing import Listing
from campaign.transfer.spreadsheets.progress import progress_of
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import Attempt, announce, posted
from campaign.web.plugs import LINKS, Chapter, Link, Place, panel
from campaign.world.cast.models import CastMember
from campaign.world.cast.queries import cast
from campaign.world.places.models import Culture, Location
from standing.records import knock_on
from standing.spreadsheets.downloads.views import download
from standing.spreadsheets.imports import services
from standing.spreadsheets.imports.columns import offered
from standing.spreadsheets.imports.forms import COLUMN, ImportForm
from standing.spreadsheets.imports.source import ENCODINGS
from standing.spreadsheets.imports.template import TEMPLATE

# The most lines of each list that the page shows.
SHOWN = 300
YOUNG = 100

LINKS.add(Link(Chapter.SETTINGS, "Import", "import", order=60, words="spreadsheets csv"))


@gm_page()
@require_http_methods(["GET", "HEAD", "POST"])
def import_page(request: SeatRequest) -> HttpResponse:
    """The file stays in the page, and is sent again with each check and with the commit."""
    form = ImportForm(posted(request), files=request.FILES or None, campaign=request.campaign)
    attempt = Attempt(request, services.import_spreadsheet, form)
    if "commit" in request.POST and (entry := attempt.commit()):
        announce(request, entry)
        return HttpResponseRedirect(at(request.campaign, "individuals"))
    context: dict[str, Any] = {"form": form, "codex": request.campaign.plays(Game.CODEX)}
    if preview := attempt.preview():
        context |= _shown(preview, form, codex=context["codex"])
    template = (
        "gm/standing/spreadsheets/imports/report.html"
        if request.htmx
        else "gm/standing/spreadsheets/imports/index.html"
    )
    return render(request, template, context, status=attempt.status if form.errors else 200)


def _shown(preview: Entry, form: ImportForm, *, codex: bool) -> dict[str, Any]:
    report, remapped = preview.result, form.remapped
    for sheet in report["sheets"]:
        for column in sheet["columns"]:
            column |= {"control": COLUMN + column["id"], "chosen": column["id"] in remapped}
    lists = {
        name: {"lines": report[name][:SHOWN], "count": count, "more": max(count - SHOWN, 0)}
        for name, count in report["counts"].items()
    }
    return {
        "preview": preview,
        "knock_on": [each for each in preview.outcomes if each["headline"] == knock_on.HEADLINE],
        "summary": preview.summary.removeprefix(f"Imported {form.source.name}: "),
        "report": report | lists,
        "encoding": ENCODINGS.get(report["encoding"], report["encoding"]),
        "fields": offered(codex),
    }


@gm_shows("gm/standing/spreadsheets/imports/index.html#progress")
def progress(request: SeatRequest) -> Context:
    return progress_of(request.campaign)


@panel(Place.BOARD, "gm/standing/spreadsheets/imports/invitation.html", order=30)
def invitation(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    campaign = request.campaign
    if campaign.games == [Game.WORGAV]:
        return None
    # Checking the serial first saves a query on the Table of any campaign that is not new.
    return {} if campaign.serial < YOUNG and not cast(campaign).exists() else None


@panel(Listing, "gm/standing/spreadsheets/imports/of_list.html")
def of_list(request: SeatRequest, listing: Listing) -> dict[str, Any] | None:
    return {} if listing.model in (CastMember, Location, Culture) else None


gm_urls = [
    path("spreadsheets/", import_page, name="import"),
    path("spreadsheets/progress/", progress, name="import-progress"),
    path("spreadsheets/template/", download(TEMPLATE), name="import-template"),
]
