"""The pages of one unit's turn, which the GM and its player both have."""

from typing import Any

from django.forms import model_to_dict
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from campaign.core.journal.actions import Action
from campaign.web.access import SeatRequest, at
from campaign.web.actions import Attempt, announce, posted, wants_preview
from worgav.encounters import forms, services
from worgav.encounters.lineup import Lineup, lineups
from worgav.encounters.models import Unit
from worgav.encounters.queries import unit_for
from worgav.rolls.pages import with_form
from worgav.rolls.picture import picture
from worgav.sides import FRAMES, Pages, button, side


def unit_in_lineup(request: SeatRequest, key: str) -> tuple[Lineup, Unit]:
    unit = unit_for(request.campaign, request.seat, key)
    (lineup,) = lineups([unit.encounter])
    return lineup, lineup.by_id[unit.id]


@with_form
def attack(request: SeatRequest, unit: str) -> HttpResponse:
    form = forms.OwnAttackForm if side(request) else forms.AttackForm
    return _rolling(request, unit, services.make_attack, form, "{} attacks")


@with_form
def trial(request: SeatRequest, unit: str) -> HttpResponse:
    return _rolling(request, unit, services.make_trial, forms.TrialForm, "{} must roll")


def _rolling(
    request: SeatRequest, key: str, service: Action[...], form_class: Any, title: str
) -> HttpResponse:
    """The odds come from what the service returns, since players may not read journal entries."""
    lineup, unit = unit_in_lineup(request, key)
    campaign, own = request.campaign, side(request)
    back = at(campaign, "play") if own else at(campaign, "encounter", lineup.encounter.key)
    initial = model_to_dict(unit, ["skill", "factor", "weapon", "scale", "grams"])
    initial["target"] = request.GET.get("target")
    form = form_class(
        posted(request),
        campaign=campaign,
        lineup=lineup,
        unit=unit,
        initial={name: value for name, value in initial.items() if value},
    )
    attempt = Attempt(request, service, form, unit=key)
    if not wants_preview(request) and (entry := attempt.commit()):
        announce(request, entry)
        return HttpResponseRedirect(back)
    context = {"form": form, "title": title.format(unit), "back": back}
    if foreseen := attempt.preview():
        context["preview"] = foreseen
        context |= {"forecast": foreseen.result, "picture": picture(foreseen.result["odds"])}
    if wants_preview(request):
        return render(request, "shared/worgav/rolling.html#forecast", context)
    context["frame"] = FRAMES[own]
    context["opposed"] = lineup.encounter.opposed
    return render(request, "shared/worgav/unit_roll.html", context, status=attempt.status)


PAGES: Pages = {
    "attack/": ("unit-attack", attack),
    "trial/": ("unit-trial", trial),
    "hold/": ("unit-hold", button(services.hold, find=unit_in_lineup)),
    "rejoin/": ("unit-rejoin", button(services.rejoin, find=unit_in_lineup)),
}
