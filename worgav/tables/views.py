from functools import partial

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.models import Game
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import action_page
from campaign.web.plugs import CATALOGUES, LINKS, Chapter, Link
from worgav.tables import services
from worgav.tables.forms import TableForm
from worgav.tables.lost import every_table, table_named

LINKS.add(
    Link(Chapter.SETTINGS, "Lost tables", "lost-tables", Game.WORGAV, order=55, group=CATALOGUES)
)


@gm_shows("gm/worgav/tables/index.html", Game.WORGAV)
def index(request: SeatRequest) -> Context:
    return {"tables": every_table(request.campaign)}


@gm_page(Game.WORGAV)
def fill(request: SeatRequest, table: str) -> HttpResponse:
    lost = table_named(table)
    return action_page(
        request,
        services.fill_table,
        partial(TableForm, table=lost),
        title=lost.title,
        lead=lost.why,
        then=at(request.campaign, "lost-tables"),
        template="gm/worgav/tables/fill.html",
    )


gm_urls = [
    path("lost-tables/", index, name="lost-tables"),
    path("lost-tables/<slug:table>/", fill, name="lost-table"),
]
