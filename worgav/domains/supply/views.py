from functools import partial
from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page
from campaign.web.plugs import panel
from worgav.domains.pages import DomainPage, below_the_list, routes
from worgav.domains.supply import services
from worgav.domains.supply.forms import AllocationForm, AmountsForm
from worgav.domains.supply.lists import DIRECTIVES, HUBS
from worgav.domains.supply.models import Hub
from worgav.domains.supply.player import stock_of, supply_of
from worgav.domains.supply.queries import hubs_of
from worgav.sides import GM, PLAYER, Pages


def draw(request: SeatRequest, page: DomainPage, hub: str) -> HttpResponse:
    row = row_in(request.campaign, hubs_of(page.domain), hub)
    return page.form(
        request,
        services.draw,
        partial(AmountsForm, hub=row),
        {"hub": hub},
        title=f"Draw supplies from {row}",
        submit="Draw",
        template="shared/worgav/domains/amounts.html",
    )


@gm_page(Game.WORGAV)
def allocate(request: SeatRequest, hub: str) -> HttpResponse:
    row = row_in(request.campaign, Hub, hub)
    return action_page(
        request,
        services.allocate,
        partial(AllocationForm, hub=row),
        title=f"Allocate supply to {row}",
        lead="To take stock away, type a minus.",
        submit="Allocate",
        then=at(request.campaign, "hubs-show", hub),
        previews=True,
        template="shared/worgav/domains/amounts.html",
    )


@panel(Hub, "gm/worgav/domains/supply/stock.html", Game.WORGAV)
def of_hub(request: SeatRequest, hub: Hub) -> dict[str, Any]:
    return {"stock": stock_of(hub)}


@panel(DomainPage, "shared/worgav/domains/supply.html", Game.WORGAV, order=60)
def of_domain(request: SeatRequest, page: DomainPage) -> dict[str, Any] | None:
    known = supply_of(request.campaign, [page.domain.id]).get(page.domain.id)
    return {"supply": known[0]} if known else None


def command(request: SeatRequest) -> dict[str, Any]:
    hubs, directives = (
        listing.rows(request.campaign).filter(archived=False).order_by("searchable")
        for listing in (HUBS, DIRECTIVES)
    )
    return {"hubs": [(hub, stock_of(hub)) for hub in hubs], "directives": directives}


below_the_list("gm/worgav/domains/supply/command.html", 20, command)

_BOTH: Pages = {"hubs/<key:hub>/draw/": ("hub-draw", draw)}
gm_urls = [*routes(GM, _BOTH), path("hubs/<key:hub>/allocate/", allocate, name="hub-allocate")]
player_urls = routes(PLAYER, _BOTH)
