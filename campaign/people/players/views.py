from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.lookups import rows_of
from campaign.core.campaigns.models import Seat
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.players.projection import edition, project, viewer_in
from campaign.core.players.sections import templates_of
from campaign.people.players.listening import pushes
from campaign.web.access import SeatRequest, gm_page, player_page
from campaign.web.plugs import Place, panel


@player_page()
@require_safe
def play(request: SeatRequest) -> HttpResponse:
    return _player_home(request, request.seat, "player/home.html")


@gm_page()
@require_safe
def view_as(request: SeatRequest, key: str) -> HttpResponse:
    return _player_home(request, viewer_in(request.campaign, key), "gm/people/players/view_as.html")


def _player_home(request: SeatRequest, viewer: Seat | Character, template: str) -> HttpResponse:
    view = project(request.campaign, viewer)
    context = {
        "known": view.as_json(),
        "edition": edition(view.digests()),
        "viewer": viewer.name,
        "viewed_as": None if viewer is request.seat else viewer,
        **templates_of(request.campaign),
    }
    return render(request, template, context)


@panel(Place.BAR, "gm/people/players/view_as_menu.html", order=90)
def view_as_menu(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    every = rows_of(request.campaign, Seat)
    seats = {seat.id: seat for seat in every if seat.user_id and not seat.is_gm}
    unseated = [c for c in the_party(request.campaign) if c.player_id not in seats]
    viewers = [*seats.values(), *unseated]
    return {"viewers": viewers} if viewers else None


player_urls = [path("", play, name="play"), path("pushes/", pushes, name="pushes")]
gm_urls = [path("view-as/<key:key>/", view_as, name="view-as")]
