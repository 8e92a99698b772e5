from django.contrib import messages
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.core.campaigns.models import Game
from campaign.web.access import SeatRequest, gm_page, player_page
from campaign.web.actions import stay
from worgav.hibernation.presence import services


@player_page(Game.WORGAV)
@require_POST
def step_away(request: SeatRequest) -> HttpResponse:
    services.set_away(request.seat, away="away" in request.POST)
    if "away" in request.POST:
        messages.success(request, "You are away. Opening any page brings you back.")
    return stay(request)


@gm_page(Game.WORGAV)
@require_POST
def mark_away(request: SeatRequest, seat: str) -> HttpResponse:
    services.set_away(request.seat, away="away" in request.POST, member=seat)
    return stay(request)


gm_urls = [path("presence/<key:seat>/", mark_away, name="mark-away")]
player_urls = [path("away/", step_away, name="step-away")]
