from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.models import Game
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page
from campaign.web.plugs import LINKS, Chapter, Link
from worgav.tables import services
from worgav.tables.forms import TableForm
from worgav.tables.lost import every_table, table_named

LINKS.add(Link(Chapter.CAMPAIGN, "Lost tables", "lost-tables", Game.WORGAV, order=31))


@gm_page(Game.WORGAV)
@require_safe
def index(request: SeatRequest) -> HttpResponse:
    return render(request, "gm/worgav/tables/index.html", {"tables": every_table(request.campaign)})


@gm_page(Game.WORGAV)
def fill(request: SeatRequest, table: str) -> HttpResponse:
    lost = table_named(table)
    return action_page(
        request,
        services.fill_table,
        partial(TableForm, table=lost),
        title=lost.title,
        lead=lost.why,
        fixed={"table": table},
        then=at(request.campaign, "lost-tables"),
        template="gm/worgav/tables/fill.html",
    )


gm_urls = [
    path("lost-tables/", index, name="lost-tables"),
    path("lost-tables/<slug:table>/", fill, name="lost-table"),
]
