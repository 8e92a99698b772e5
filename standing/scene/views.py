from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.queries import the_party
from campaign.core.journal.actions import Action
from campaign.web.access import Context, SeatRequest, gm_page, gm_shows
from campaign.web.actions import Attempt, announce, stay, tap_view
from campaign.web.forms import CampaignForm
from campaign.web.plugs import LINKS, Chapter, Link, Place, panel
from campaign.web.signatures import form_for
from campaign.world.scene import queries, services
from standing.records.grid import AT_HAND
from standing.scene.stances import alike, applying, stances

MOST_OFFERED = 20

LINKS.add(Link(Chapter.TABLE, "The scene", "scene", Game.CODEX, order=5))

PlaceForm = form_for(services.set_scene, "cast")
ArrivalForm = form_for(services.set_presence, "characters", "present")


class PresenceForm(CampaignForm):
    """What a button posts. Each list is a string of keys, separated by spaces."""

    cast = forms.CharField(required=False, max_length=1_000)
    characters = forms.CharField(required=False, max_length=1_000)
    present = forms.BooleanField(required=False)

    def clean_cast(self) -> list[str]:
        return str(self.cleaned_data["cast"]).split()

    def clean_characters(self) -> list[str]:
        return str(self.cleaned_data["characters"]).split()


@gm_shows("gm/standing/scene/scene.html", Game.CODEX)
def scene(request: SeatRequest) -> Context:
    campaign = request.campaign
    current = queries.current_scene(campaign)
    present = queries.present(campaign)
    characters = queries.characters_present(campaign)
    offered = list(queries.usually_here(current)[:MOST_OFFERED])
    return {
        "scene": current,
        "place_form": PlaceForm(campaign=campaign),
        "arrival_form": ArrivalForm(campaign=campaign),
        "party": [(character, character in characters) for character in the_party(campaign)],
        "present": present,
        "offered": offered,
        "all_offered": " ".join(member.key for member in offered),
        "stances": stances(characters, present),
        "applying": applying(campaign, characters, present),
    }


@gm_page(Game.CODEX)
@require_POST
def move(request: SeatRequest) -> HttpResponse:
    return _answer(request, services.set_scene, PlaceForm, "place")


@gm_page(Game.CODEX)
@require_POST
def bring_in(request: SeatRequest) -> HttpResponse:
    return _answer(request, services.set_presence, ArrivalForm, "arrival")


def _answer(
    request: SeatRequest, service: Action[...], form_class: type[CampaignForm], name: str
) -> HttpResponse:
    """Run one of the page's forms, and send it back blank, or as typed if it was refused."""
    template = f"gm/standing/scene/scene.html#{name}"
    form = form_class(request.POST, campaign=request.campaign)
    attempt = Attempt(request, service, form)
    if entry := attempt.commit():
        announce(request, entry)
        blank = {f"{name}_form": form_class(campaign=request.campaign)}
        return stay(request, render(request, template, blank).text)
    return render(request, template, {f"{name}_form": form}, status=attempt.status)


@panel(Place.MARGIN, "gm/standing/scene/summary.html", Game.CODEX, order=5)
def summary(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    current = queries.current_scene(request.campaign)
    present = queries.present(request.campaign)
    if not (current.location or present):
        return None
    characters = queries.characters_present(request.campaign) if present else []
    return {"scene": current, "present": present, "alike": alike(stances(characters, present))}


@AT_HAND.add
def in_the_scene(campaign: Campaign) -> Iterable[str]:
    return (member.holder_id for member in queries.present(campaign))


gm_urls = [
    path("scene/", scene, name="scene"),
    path("scene/place/", move, name="scene-place"),
    path("scene/arrivals/", bring_in, name="scene-arrivals"),
    path("scene/presence/", tap_view(services.set_presence, PresenceForm), name="scene-presence"),
    path("scene/clear/", tap_view(services.set_scene, CampaignForm), name="scene-clear"),
]
