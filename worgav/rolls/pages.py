"""The pages that the GM and the players both have, each from their own side of the screen."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import URLPattern
from django.views.decorators.http import require_http_methods, require_safe

from campaign.core.players.projection import edition
from campaign.web.access import SeatRequest, at
from campaign.web.actions import Attempt, announce, posted, tapped, wants_preview
from rules.worgav.skills import Tier
from worgav.champions.queries import champion_for, skills_of
from worgav.rolls import forms, services
from worgav.rolls.models import Roll
from worgav.rolls.picture import picture
from worgav.rolls.player import shown
from worgav.rolls.queries import BROKEN, log_of, roll_for
from worgav.sides import Pages, for_side

# What a Champion's first roll offers. Later ones start from the last factor that was not hidden.
FIRST_FACTOR = 3
_FROM_A_LINK = ("skill", "factor", "repair", "repairs")

with_form = require_http_methods(["GET", "HEAD", "POST"])


@dataclass(frozen=True)
class Side:
    # What the names of its routes begin with, and the folder of its templates.
    prefix: str
    templates: str
    roll_form: type[forms.RollForm]
    # Whether secrets and hidden difficulties show.
    whole: bool

    def routes(self) -> list[URLPattern]:
        pages: Pages = {
            "champions/<key:character>/roll/": ("champion-roll", _new_roll),
            "rolls/<key:key>/": ("roll", _show),
            "rolls/<key:key>/answer/": ("roll-answer", _answer),
            "rolls/<key:key>/reroll/": ("roll-again", _reroll),
            "rolls/<key:key>/chain/": ("roll-chain", _chain),
        }
        bound = {route: (name, partial(view, side=self)) for route, (name, view) in pages.items()}
        return for_side(self.prefix, bound)

    def roll(self, request: SeatRequest, key: str) -> Roll:
        return roll_for(request.campaign, request.seat, key, whole=self.whole)


@with_form
def _new_roll(request: SeatRequest, side: Side, character: str) -> HttpResponse:
    champion = champion_for(request.seat, character)
    told = log_of(champion.character_id).filter(hide_difficulty=False, repair=False)
    factor = told.values_list("factor", flat=True).first() or FIRST_FACTOR
    asked = {name: request.GET[name] for name in _FROM_A_LINK if name in request.GET}
    form = side.roll_form(
        posted(request),
        campaign=request.campaign,
        characters=[champion.character_id],
        initial={"factor": f"{factor:g}", "nodes": champion.nodes, **asked},
    )
    attempt = Attempt(request, services.roll_action, form, character=character)
    return _rolling(request, side, attempt, "new.html", name=str(champion))


@with_form
def _answer(request: SeatRequest, side: Side, key: str) -> HttpResponse:
    roll = side.roll(request, key)
    if roll.outcome and not wants_preview(request):
        return HttpResponseRedirect(at(request.campaign, f"{side.prefix}roll", key))
    form = forms.AnswerForm(posted(request), campaign=request.campaign)
    apex = any(row.skill.tier is Tier.APEX for row in skills_of([roll.character_id]))
    context = {"roll": shown(roll, whole=side.whole), "name": roll.character.name, "apex": apex}
    attempt = Attempt(request, services.answer_call, form, key=key)
    return _rolling(request, side, attempt, "answer.html", **context)


def _rolling(
    request: SeatRequest, side: Side, attempt: Attempt, template: str, **context: Any
) -> HttpResponse:
    """A form that rolls, with its odds. They come from the service's answer, never its entry."""
    if not wants_preview(request) and (entry := attempt.commit()):
        announce(request, entry)
        return HttpResponseRedirect(at(request.campaign, f"{side.prefix}roll", entry.result["id"]))
    if foreseen := attempt.preview():
        odds = foreseen.result["odds"]
        context |= {"forecast": foreseen.result, "picture": odds and picture(odds)}
        context["warning"] = foreseen.confirmations.get("warned")
    context["form"] = attempt.form
    if wants_preview(request):
        return render(request, "shared/worgav/rolling.html#forecast", context)
    return render(request, side.templates + template, context, status=attempt.status)


@require_safe
def _show(request: SeatRequest, side: Side, key: str) -> HttpResponse:
    roll = side.roll(request, key)
    if not roll.outcome:
        return HttpResponseRedirect(at(request.campaign, f"{side.prefix}roll-answer", key))
    known = shown(roll, whole=side.whole)
    context: dict[str, Any] = {
        "roll": known,
        "name": roll.character.name,
        "picture": known["odds"] and picture(known["odds"]),
        "prefix": side.prefix,
        "broken": Roll.objects.filter(BROKEN, id=roll.id).exists(),
        "reroll": forms.TapeForm(campaign=request.campaign),
        "chain": forms.ChainForm(campaign=request.campaign),
        "edition": edition(request.seat.digests),
    }
    if side.whole:
        ruled = {"effect": roll.effect, "repair_factor": roll.repair_factor}
        context |= {
            "row": roll,
            "ruling": forms.RulingForm(campaign=request.campaign, initial=ruled),
        }
    return render(request, f"{side.templates}roll.html", context)


def _reroll(request: SeatRequest, side: Side, key: str) -> HttpResponse:
    side.roll(request, key)
    return tapped(request, services.reroll, forms.TapeForm, key=key)


def _chain(request: SeatRequest, side: Side, key: str) -> HttpResponse:
    side.roll(request, key)
    return tapped(request, services.roll_chain, forms.ChainForm, key=key)
