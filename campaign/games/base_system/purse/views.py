from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import party, the_party
from campaign.games.base_system.purse import services
from campaign.games.base_system.purse.player import purses
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows, player_page
from campaign.web.actions import action_page, action_view
from campaign.web.plugs import LINKS, Chapter, Link, panel

LINKS.add(Link(Chapter.PARTY, "Purses", "purses", Game.BASE, order=56))


@gm_shows("gm/games/base_system/purse/overview.html", Game.BASE)
def overview(request: SeatRequest) -> Context:
    characters = the_party(request.campaign)
    known = purses(request.campaign, [character.id for character in characters])
    lines = [(character, known[character.id]) for character in characters]
    return {"lines": lines}


receive = action_view(
    services.receive,
    title="Hand out coins",
    submit="Hand out",
    previews=True,
    leads_to="purses",
)


@gm_page(Game.BASE)
def pay(request: SeatRequest, character: str) -> HttpResponse:
    who = row_in(request.campaign, Character, character)
    return _paying(request, who, previews=True, then=at(request.campaign, "purses"))


@player_page(Game.BASE)
def pay_own(request: SeatRequest, character: str) -> HttpResponse:
    who = row_in(request.campaign, party(request.campaign).filter(player=request.seat), character)
    return _paying(request, who, frame="player/base.html", then=at(request.campaign, "play-me"))


def _paying(request: SeatRequest, who: Character, **options: Any) -> HttpResponse:
    return action_page(
        request,
        services.pay,
        title=f"Pay from {who}’s purse",
        lead=f"{purses(request.campaign, [who.id])[who.id]['holds']}.",
        submit="Pay",
        fixed={"character": who.key},
        **options,
    )


@panel(Character, "gm/games/base_system/purse/of_character.html", Game.BASE, order=58)
def of_character(request: SeatRequest, character: Character) -> dict[str, Any]:
    return {"character": character, "purse": purses(request.campaign, [character.id])[character.id]}


gm_urls = [
    path("purses/", overview, name="purses"),
    path("purses/receive/", receive, name="purse-receive"),
    path("purses/<key:character>/pay/", pay, name="purse-pay"),
]
player_urls = [path("purses/<key:character>/pay/", pay_own, name="own-purse-pay")]
