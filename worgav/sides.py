"""Most of Worgav's pages have two routes, or sides: one for the GM and one for the players."""

from collections.abc import Callable, Mapping
from typing import Any

from django.http import HttpResponse
from django.urls import URLPattern, path

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import Action
from campaign.core.players.projection import edition
from campaign.web.access import SeatRequest, View, at, gm_page, player_page
from campaign.web.actions import tapped
from campaign.web.forms import CampaignForm
from campaign.web.signatures import form_for

# A side is the prefix of its routes' names.
GM, PLAYER = "", "own-"
FRAMES = {GM: "gm/base.html", PLAYER: "player/base.html"}

# The name and the view of each route.
Pages = Mapping[str, tuple[str, View]]


def for_side(prefix: str, pages: Pages) -> list[URLPattern]:
    guard = (player_page if prefix else gm_page)(Game.WORGAV)
    return [path(route, guard(view), name=prefix + name) for route, (name, view) in pages.items()]


def for_gm(pages: Pages) -> list[URLPattern]:
    return for_side(GM, pages)


def for_players(pages: Pages) -> list[URLPattern]:
    return for_side(PLAYER, pages)


def button(
    service: Action[...],
    form: type[CampaignForm] | None = None,
    find: Callable[[SeatRequest, str], object] | None = None,
) -> View:
    """The view behind a `{% tap %}` button. It runs `service` on the URL's keys and the form.

    `find` looks up the URL's key first, so that another player's row is a 404 whatever was posted.
    """

    def view(request: SeatRequest, **url: str) -> HttpResponse:
        if find:
            find(request, *url.values())
        return tapped(request, service, form or form_for(service, *url), **url)

    return view


def side(request: SeatRequest) -> str:
    assert request.resolver_match
    return PLAYER if request.resolver_match.view_name.startswith(PLAYER) else GM


def beside(request: SeatRequest, name: str, *keys: str) -> str:
    """The URL of another page: the GM's version for a GM's page, and the players' for theirs."""
    return at(request.campaign, side(request) + name, *keys)


def frame(request: SeatRequest) -> dict[str, Any]:
    """The context that lets a shared template extend the right base, and link to its own side."""
    prefix = side(request)
    shown = {"edition": edition(request.seat.digests)} if prefix else {}
    return {"prefix": prefix, "frame": FRAMES[prefix], **shown}
