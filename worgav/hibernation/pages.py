"""One domain's hibernation pages, which the GM and the players share."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from campaign.core.campaigns.models import Game
from campaign.core.players.projection import edition
from campaign.core.refusals import Denied, Invalid
from campaign.web.access import Context, SeatRequest, shows
from campaign.web.actions import stay
from campaign.web.paging import page_of
from campaign.web.plugs import panel
from rules.worgav.domains import GeneralOrder
from worgav.domains.pages import DomainPage, routes
from worgav.hibernation import forms, vigils
from worgav.hibernation.forecasts import week_ahead
from worgav.hibernation.log import accounts_of, log_lines
from worgav.hibernation.models import State
from worgav.hibernation.queries import domains_with_state
from worgav.sides import GM, PLAYER, Pages


@panel(DomainPage, "shared/worgav/hibernation/panel.html", Game.WORGAV, order=5)
def of_domain(request: SeatRequest, page: DomainPage) -> dict[str, Any] | None:
    # A player gets what their section holds, since only that refreshes their page.
    column = "state" if page.manager.is_gm else "vigil__state"
    state = domains_with_state().filter(id=page.domain.id).values_list(column, flat=True).get()
    return None if page.domain.archived else {"state": State(state or State.COMMANDED)}


@shows("shared/worgav/hibernation/log.html")
def log(request: SeatRequest, page: DomainPage) -> Context:
    some = page_of(request, accounts_of(page.manager))
    return {
        "home": page.home(request),
        "frame": page.frame,
        "name": page.domain.name,
        "page": {"previous": some.previous, "next": some.next},
        "lines": log_lines(page.manager, some.rows, newest=not some.previous),
        # Quiet ticks change no edition, so the GM's page always refreshes.
        "edition": "" if page.manager.is_gm else edition(request.seat.digests),
    }


@require_safe
def forecast(request: SeatRequest, page: DomainPage) -> HttpResponse:
    given = page.domain.general_orders
    asked = request.GET if "searches" in request.GET else None
    form = forms.ForecastForm(asked, campaign=request.campaign, initial={"orders": given})
    try:
        wanted = form.cleaned_data if form.is_valid() else {}
        week = week_ahead(request.seat, page.manager, **wanted)
    except Invalid as refusal:
        form.refuse(refusal)
        week = week_ahead(request.seat, page.manager)
    context = {
        "page": page,
        "home": page.home(request),
        "form": form,
        "week": week,
        "rows": [("Present orders", week["present"]), ("Orders to try", week["tried"])],
        # Orders to expand are not in the forecast, so giving the tried orders must keep them.
        "expanding": [order for order in given if GeneralOrder(order).expands],
    }
    status = 400 if form.errors else 200
    return render(request, "shared/worgav/hibernation/forecast.html", context, status=status)


@require_POST
def command(request: SeatRequest, page: DomainPage) -> HttpResponse:
    try:
        vigils.set_command(request.seat, page.key, managing="managing" in request.POST)
    except Denied as refusal:
        messages.error(request, refusal.message)
    return stay(request)


@require_POST
def mark_read(request: SeatRequest, page: DomainPage) -> HttpResponse:
    form = forms.ReadForm(request.POST, campaign=request.campaign)
    if form.is_valid():
        vigils.mark_read(request.seat, page.key, **form.arguments())
    else:
        messages.error(request, form.first_error())
    return stay(request)


_BOTH: Pages = {
    "ticks/": ("domain-ticks", log),
    "forecast/": ("domain-forecast", forecast),
}
gm_urls = routes(GM, _BOTH)
player_urls = routes(
    PLAYER, {**_BOTH, "command/": ("domain-command", command), "read/": ("domain-read", mark_read)}
)
