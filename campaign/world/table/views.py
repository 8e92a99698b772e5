from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.rows.caching import read_only
from campaign.web.access import SeatRequest, gm_page
from campaign.web.plugs import LINKS, LOOSE_ENDS, Chapter, Link, Place, panel

LINKS.add(Link(Chapter.TABLE, "The Table", "table", order=0, covers=("standing", "states")))


@gm_page()
@require_safe
@read_only()
def table(request: SeatRequest) -> HttpResponse:
    context = {"place": {place.name.lower(): place for place in Place}}
    return render(request, "gm/world/table/table.html", context)


@panel(Place.MARGIN, "gm/world/table/loose_ends.html", order=10)
def loose_ends(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    campaign = request.campaign
    sources = (source for source in LOOSE_ENDS if campaign.plays(source.game))
    ends = [end for source in sources for end in source.find(campaign)]
    return {"ends": ends} if ends else None


gm_urls = [path("", table, name="table")]
