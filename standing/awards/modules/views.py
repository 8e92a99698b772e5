from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.rows.keys import key_of
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import Attempt, action_page, tapped
from campaign.web.plugs import LINKS, Chapter, Link, panel
from campaign.web.signatures import form_for
from standing.awards.modules import services
from standing.awards.modules.lists import MODULES
from standing.awards.modules.models import Module, ScriptedEvent
from standing.awards.modules.queries import scripts

FireForm = form_for(services.fire_event, "event", "note")

LINKS.add(
    Link(
        Chapter.PLOTS,
        MODULES.plural,
        MODULES.slug,
        Game.CODEX,
        order=80,
        covers=("scripted-events", "scripted-values"),
    )
)


@panel(Module, "gm/standing/awards/modules/of_module.html", Game.CODEX)
def of_module(request: SeatRequest, module: Module) -> dict[str, Any]:
    return {"scripts": scripts(list(module.events.filter(archived=False).order_by("serial")))}


@panel(ScriptedEvent, "gm/standing/awards/modules/of_event.html", Game.CODEX)
def of_event(request: SeatRequest, event: ScriptedEvent) -> dict[str, Any]:
    return {"script": scripts([event])[0]}


@gm_page(Game.CODEX)
def fire(request: SeatRequest, event: str) -> HttpResponse:
    row = row_in(request.campaign, ScriptedEvent, event)
    return action_page(
        request,
        services.fire_event,
        FireForm,
        title=f"Fire “{row}”",
        submit="Fire",
        previews=True,
        then=at(request.campaign, "modules-show", key_of(row.module_id)),
    )


@gm_page(Game.CODEX)
def fire_at_once(request: SeatRequest, event: str) -> HttpResponse:
    """Fire the event at once or, if the GM must confirm something, open its preview."""
    row_in(request.campaign, ScriptedEvent, event)
    form = FireForm(request.POST, campaign=request.campaign)
    preview = Attempt(request, services.fire_event, form, event=event).preview()
    if preview and preview.confirmations:
        return HttpResponseRedirect(at(request.campaign, "fire", event))
    return tapped(request, services.fire_event, FireForm, event=event)


gm_urls = [
    path("modules/fire/<key:event>/", fire, name="fire"),
    path("modules/fire/<key:event>/now/", fire_at_once, name="fire-at-once"),
]
