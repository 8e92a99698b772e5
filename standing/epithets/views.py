from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.models import Character
from campaign.core.characters.queries import party, the_party
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows, player_page
from campaign.web.actions import Attempt, action_page, announce, stay
from campaign.web.forms import CampaignForm, WholeNumber
from campaign.web.paging import page_of
from campaign.web.plugs import ADDITIONS, LINKS, SHORTCUTS, Addition, Chapter, Link, Shortcut, panel
from standing.epithets import services
from standing.epithets.models import PointAward
from standing.epithets.player import RenownPoints, renown_points

OWN_FORM = "player/standing/epithets/epithets.html#form"

LINKS.add(
    Link(Chapter.PARTY, "Epithets", "renown-points", Game.BASE, order=60, covers=("epithets",))
)
SHORTCUTS.add(Shortcut("Award Renown Points", "award-renown-points", "epithet", Game.BASE))


class OwnApplyForm(CampaignForm):
    """The player's form. They tap an epithet that they have (`borne`), or type a new one."""

    borne = forms.CharField(required=False)
    epithet = forms.CharField(required=False)
    points = WholeNumber()

    def clean(self) -> None:
        named = self.cleaned_data.get("borne") or self.cleaned_data.get("epithet")
        if not (named or self.errors):
            self.add_error("epithet", "Name the epithet.")

    def arguments(self) -> dict[str, Any]:
        typed = self.cleaned_data
        return {"epithet": typed["borne"] or typed["epithet"], "points": typed["points"]}


@gm_shows("gm/standing/epithets/overview.html", Game.BASE)
def overview(request: SeatRequest) -> Context:
    characters = the_party(request.campaign)
    known = renown_points(request.campaign, [character.id for character in characters])
    awards = PointAward.objects.filter(campaign=request.campaign).select_related("character")
    return {
        "lines": [(character, known[character.id]) for character in characters],
        "page": page_of(request, awards.order_by("-serial"), 20),
    }


@gm_page(Game.BASE)
def award(request: SeatRequest) -> HttpResponse:
    return action_page(
        request,
        services.award_points,
        title="Award Renown Points",
        submit="Award",
        initial={"characters": [key]} if (key := request.GET.get("character")) else None,
        previews=True,
        then=at(request.campaign, "renown-points"),
    )


@gm_page(Game.BASE)
def apply(request: SeatRequest, character: str) -> HttpResponse:
    who = row_in(request.campaign, Character, character)
    return action_page(
        request,
        services.apply_points,
        title=f"Put {who}’s points on an epithet",
        lead="The player can do this on their own page. Here you can do it for them.",
        submit="Spend the points",
        initial={"points": _of(request.campaign, who)["unspent"]},
        previews=True,
        then=at(request.campaign, "renown-points"),
    )


@player_page(Game.BASE)
@require_POST
def apply_own(request: SeatRequest, character: str) -> HttpResponse:
    """Handle the form on the player's page, and send it back fresh or with its error."""
    who = row_in(request.campaign, party(request.campaign).filter(player=request.seat), character)
    form = OwnApplyForm(request.POST, campaign=request.campaign)
    attempt = Attempt(request, services.apply_points, form, character=character)
    done = attempt.commit()
    context: dict[str, Any] = {
        "character": {"id": character, "renown_points": _of(request.campaign, who)}
    }
    if done:
        announce(request, done)
        return stay(request, render(request, OWN_FORM, context).text)
    return render(request, OWN_FORM, {**context, "typed": form}, status=attempt.status)


ADDITIONS.add(
    Addition(
        "Renown Points",
        "award-renown-points",
        86,
        query=lambda row: {"character": row.key},
        game=Game.BASE,
        to=Character,
    )
)


@panel(Character, "gm/standing/epithets/of_character.html", Game.BASE, order=59)
def of_character(request: SeatRequest, character: Character) -> dict[str, Any] | None:
    known = _of(request.campaign, character)
    return {"character": character, "known": known} if known["unspent"] else None


def _of(campaign: Campaign, character: Character) -> RenownPoints:
    return renown_points(campaign, [character.id])[character.id]


gm_urls = [
    path("renown-points/", overview, name="renown-points"),
    path("renown-points/award/", award, name="award-renown-points"),
    path("renown-points/<key:character>/apply/", apply, name="apply-renown-points"),
]
player_urls = [
    path("renown-points/<key:character>/apply/", apply_own, name="apply-own-renown-points")
]
