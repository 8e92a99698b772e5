from typing import Any

from django.http import HttpResponse

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import Action
from campaign.web.access import SeatRequest, View
from campaign.web.plugs import panel
from worgav.champions.models import Champion
from worgav.life.bodies import forms, services
from worgav.life.bodies.keeping import bodiless, frame_of
from worgav.life.bodies.player import burdened
from worgav.life.guardians.pages import life_form
from worgav.rolls.views import BODILESS
from worgav.sides import for_gm

BODILESS.add(bodiless)


@panel(Champion, "gm/worgav/life/bodies/of_champion.html", Game.WORGAV, order=15)
def of_champion(request: SeatRequest, champion: Champion) -> dict[str, Any]:
    return {"who": champion.character.key, "body": burdened(frame_of(champion.character_id))}


def _page(service: Action[...], form: Any, title: str, submit: str) -> View:
    def view(request: SeatRequest, character: str) -> HttpResponse:
        body = burdened(frame_of(request.campaign.id_of(character)))
        previews = service is not services.edit_body
        return life_form(
            request,
            character,
            service,
            form,
            title=title,
            submit=submit,
            initial=body,
            previews=previews,
        )

    return view


edit = _page(services.edit_body, forms.ShapeForm, "The body of {}", "Save")
harm = _page(services.harm_champion, forms.HarmForm, "Harm {}", "Apply")
rest = _page(services.rest_champion, forms.RestForm, "{} rests", "Rest")

BODY = "champions/<key:character>/body/"
gm_urls = for_gm(
    {
        BODY: ("body-edit", edit),
        f"{BODY}harm/": ("body-harm", harm),
        f"{BODY}rest/": ("body-rest", rest),
    }
)
