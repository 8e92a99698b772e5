from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.refusals import Conflict
from campaign.transfer.spreadsheets.writing import Format, Spreadsheet
from campaign.web.access import SeatRequest, View, gm_page
from campaign.web.actions import stay
from campaign.web.plugs import panel
from campaign.world.history.forms import JournalFilter
from standing.spreadsheets.downloads import sheets


def download(spreadsheet: Spreadsheet) -> View:
    @gm_page(spreadsheet.game)
    @require_safe
    def page(request: SeatRequest) -> HttpResponse:
        kind = Format.CSV if request.GET.get("format") == Format.CSV else Format.XLSX
        try:
            return spreadsheet.of(request.campaign, kind)
        except Conflict as refusal:
            messages.error(request, refusal.message)
            return stay(request)

    return page


@panel(JournalFilter, "gm/standing/spreadsheets/downloads/of_journal.html")
def of_journal(request: SeatRequest, _: JournalFilter) -> dict[str, Any]:
    return {}


gm_urls = [
    path("spreadsheets/cast/", download(sheets.CAST), name="download-cast"),
    path("spreadsheets/standing/", download(sheets.STANDING), name="download-standing"),
    path("spreadsheets/journal/", download(sheets.JOURNAL), name="download-journal"),
]
