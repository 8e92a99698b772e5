"""A player's pages."""

from functools import partial

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.characters.queries import party
from campaign.core.refusals import NotFound
from campaign.web.access import SeatRequest, at, player_page
from campaign.web.actions import action_page, tapped
from campaign.world.requests import services
from campaign.world.requests.forms import RequestForm
from campaign.world.requests.kinds import FREE, kind_of, kinds_in, title_of
from campaign.world.requests.models import PlayerRequest

FRAME, TEMPLATE = "player/base.html", "player/world/requests/ask.html"


@player_page()
def ask(request: SeatRequest, character: str) -> HttpResponse:
    campaign, kinds = request.campaign, kinds_in(request.campaign)
    who = row_in(campaign, party(campaign).filter(player=request.seat), character)
    if (kind := kinds.get(request.GET.get("kind", FREE.name))) is None:
        raise NotFound()
    return action_page(
        request,
        services.make_request,
        partial(RequestForm, kind=kind, who=who),
        title=f"Ask the GM, for {who}",
        submit="Send",
        fixed={"character": who.key, "kind": kind.name},
        then=at(campaign, "play-me"),
        kinds=list(kinds.values()),
        chosen=kind,
        frame=FRAME,
        template=TEMPLATE,
    )


@player_page()
def correct(request: SeatRequest, player_request: str) -> HttpResponse:
    own = PlayerRequest.objects.filter(character__player=request.seat, character__archived=False)
    row = row_in(request.campaign, own, player_request)
    return action_page(
        request,
        services.correct_request,
        partial(RequestForm, kind=kind_of(row)),
        title="Correct your request",
        lead=title_of(row),
        initial={"text": row.text, "item": row.item},
        then=at(request.campaign, "play-me"),
        frame=FRAME,
        template=TEMPLATE,
    )


@player_page()
def withdraw(request: SeatRequest, player_request: str) -> HttpResponse:
    return tapped(request, services.withdraw_request, player_request=player_request)


player_urls = [
    path("requests/ask/<key:character>/", ask, name="own-request-ask"),
    path("requests/<key:player_request>/correct/", correct, name="own-request-correct"),
    path("requests/<key:player_request>/withdraw/", withdraw, name="own-request-withdraw"),
]
