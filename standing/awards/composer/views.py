from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.core.campaigns.models import Game
from campaign.web.access import SeatRequest, gm_page
from campaign.web.actions import Attempt, announce, preview_of, stay, wants_preview
from campaign.web.paging import filters
from campaign.web.plugs import Place, panel
from rules.standing.tiers import Level
from standing.awards.composer.forms import ChangeForm, OpeningForm

COMPOSER = "gm/standing/awards/composer/composer.html"
OFFERS = "gm/standing/awards/composer/offers.html"


@panel(Place.DESK, COMPOSER, Game.CODEX, order=10)
def composer(request: SeatRequest, _: Place) -> dict[str, Any]:
    initial = _linked(request) if request.GET else {}
    return _composing(ChangeForm(campaign=request.campaign, initial=initial))


def _linked(request: SeatRequest) -> dict[str, Any]:
    link, wanted = filters(request, OpeningForm)
    initial = {}
    if wanted.get("target"):
        initial = {"target": link["target"].value(), "offered": wanted["target"]}
    if wanted.get("characters"):
        initial["characters"] = wanted["characters"]
    return initial


@gm_page(Game.CODEX)
@require_POST
def change(request: SeatRequest) -> HttpResponse:
    """Preview the Table's form, add a line to it, or record it and send back a fresh one."""
    form = ChangeForm(request.POST, campaign=request.campaign)
    attempt = Attempt(request, form.service(), form)
    if wants_preview(request):
        response = preview_of(attempt)
        for line in form.lines_with_new_offers():
            response.write(render_to_string(OFFERS, {"line": line, "swap": True}, request))
        return response
    if "another" in request.POST:
        longer = ChangeForm(campaign=request.campaign, initial=form.with_another_line())
        return render(request, COMPOSER, _composing(longer, preview=attempt.preview()))
    if entry := attempt.commit():
        announce(request, entry)
        fresh = ChangeForm(
            campaign=request.campaign, initial={"characters": form["characters"].data}
        )
        return stay(request, render(request, COMPOSER, _composing(fresh)).text)
    context = _composing(form, preview=attempt.preview())
    return render(request, COMPOSER, context, status=attempt.status)


def _composing(form: ChangeForm, **more: Any) -> dict[str, Any]:
    scales = {
        "Favor": [level for level in Level if level.points > 0],
        "Infamy": [level for level in Level if level.points < 0],
    }
    return {"form": form, "lines": form.lines(), "scales": scales, **more}


gm_urls = [path("standing/change/", change, name="change")]
