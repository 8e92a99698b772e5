from functools import partial
from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import party, the_party
from campaign.games.base_system.experience import services
from campaign.games.base_system.experience.forms import AwardForm, FinalForm, SheetForm
from campaign.games.base_system.experience.models import XpAward
from campaign.games.base_system.experience.player import experience
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows, player_page
from campaign.web.actions import action_page, action_view
from campaign.web.paging import page_of
from campaign.web.plugs import LINKS, Chapter, Link, panel

LINKS.add(
    Link(Chapter.PARTY, "XP", "xp", Game.BASE, order=54, covers=("xp-chart",), words="experience")
)


class ExperiencePage:
    """The place for panels on the Experience page."""


@gm_shows("gm/games/base_system/experience/overview.html", Game.BASE)
def overview(request: SeatRequest) -> Context:
    characters = the_party(request.campaign)
    known = experience(request.campaign, [character.id for character in characters])
    awards = XpAward.objects.filter(campaign=request.campaign).select_related("character")
    return {
        "lines": [(character, known[character.id]) for character in characters],
        "page": page_of(request, awards.order_by("-serial"), 15),
        "place": ExperiencePage(),
    }


award = action_view(
    services.award,
    AwardForm,
    title="Award XP in play",
    submit="Award",
    previews=True,
    leads_to="xp",
)


_final = partial(
    action_view,
    submit="Award",
    previews=True,
    template="gm/games/base_system/experience/sheet.html",
    leads_to="xp",
)
sheet = _final(
    services.fill_sheet,
    SheetForm,
    title="The XP sheet",
    lead="Score each of the five considerations from 0 to 2. Players see only their own total.",
)
quick = _final(
    services.quick_award,
    FinalForm,
    title="The quick award",
    lead="Skip the XP sheet: everybody gets 3 XP, plus a bonus for doing exceptionally well.",
)


@gm_page(Game.BASE)
def spend(request: SeatRequest, character: str) -> HttpResponse:
    who = row_in(request.campaign, Character, character)
    return _spending(request, who, previews=True, then=at(request.campaign, "xp"))


@player_page(Game.BASE)
def spend_own(request: SeatRequest, character: str) -> HttpResponse:
    who = row_in(request.campaign, party(request.campaign).filter(player=request.seat), character)
    return _spending(request, who, frame="player/base.html", then=at(request.campaign, "play-me"))


def _spending(request: SeatRequest, who: Character, **options: Any) -> HttpResponse:
    own = experience(request.campaign, [who.id])[who.id]
    marks = "".join(
        f" {mark['points']:,} must be spent on {mark['on']}." for mark in own["earmarks"]
    )
    return action_page(
        request,
        services.spend,
        title=f"Spend {who}’s XP",
        lead=f"{own['unspent']:,} unspent.{marks} The GM says what a level costs.",
        submit="Spend",
        fixed={"character": who.key},
        **options,
    )


@panel(Character, "gm/games/base_system/experience/of_character.html", Game.BASE, order=57)
def of_character(request: SeatRequest, character: Character) -> dict[str, Any]:
    known = experience(request.campaign, [character.id])[character.id]
    return {"character": character, "known": known}


gm_urls = [
    path("xp/", overview, name="xp"),
    path("xp/award/", award, name="xp-award"),
    path("xp/sheet/", sheet, name="xp-sheet"),
    path("xp/quick/", quick, name="xp-quick"),
    path("xp/<key:character>/spend/", spend, name="xp-spend"),
]
player_urls = [path("xp/<key:character>/spend/", spend_own, name="own-xp-spend")]
