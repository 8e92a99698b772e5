from typing import Any

from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import Action
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import action_page
from campaign.web.plugs import panel
from worgav.champions.models import Champion
from worgav.champions.queries import champion_for
from worgav.life.bodies import forms, services
from worgav.life.bodies.keeping import bodiless, frame_of
from worgav.life.bodies.player import burdened
from worgav.rolls.views import BODILESS

BODILESS.add(bodiless)


@panel(Champion, "gm/worgav/life/bodies/of_champion.html", Game.WORGAV, order=15)
def of_champion(request: SeatRequest, champion: Champion) -> dict[str, Any]:
    return {"who": champion.character.key, "body": burdened(frame_of(champion.character_id))}


def _page(
    request: SeatRequest, character: str, service: Action[...], form: Any, title: str, submit: str
) -> HttpResponse:
    champion = champion_for(request.seat, character)
    return action_page(
        request,
        service,
        form,
        title=title.format(champion),
        submit=submit,
        initial=burdened(frame_of(champion.character_id)),
        fixed={"character": character},
        previews=service is not services.edit_body,
        then=at(request.campaign, "champion", character),
    )


@gm_page(Game.WORGAV)
def harm(request: SeatRequest, character: str) -> HttpResponse:
    return _page(request, character, services.harm_champion, forms.HarmForm, "Harm {}", "Apply")


@gm_page(Game.WORGAV)
def rest(request: SeatRequest, character: str) -> HttpResponse:
    return _page(request, character, services.rest_champion, forms.RestForm, "{} rests", "Rest")


@gm_page(Game.WORGAV)
def edit(request: SeatRequest, character: str) -> HttpResponse:
    return _page(request, character, services.edit_body, forms.ShapeForm, "The body of {}", "Save")


BODY = "champions/<key:character>/body/"
gm_urls = [
    path(BODY, edit, name="body-edit"),
    path(f"{BODY}harm/", harm, name="body-harm"),
    path(f"{BODY}rest/", rest, name="body-rest"),
]
