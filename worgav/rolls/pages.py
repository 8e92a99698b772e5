"""The pages of a roll, which the GM and the players share."""

from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from campaign.core.players.projection import edition
from campaign.web.access import SeatRequest
from campaign.web.actions import Attempt, announce, posted, wants_preview
from campaign.web.signatures import form_for
from rules.worgav.skills import Tier
from worgav.champions.queries import champion_for, skills_of
from worgav.rolls import forms, services
from worgav.rolls.models import Roll
from worgav.rolls.picture import picture
from worgav.rolls.player import shown
from worgav.rolls.queries import BROKEN, log_of, roll_for
from worgav.sides import GM, Pages, beside, button, side

# The factor that a Champion's first roll starts at. Later rolls start at the last one not hidden.
FIRST_FACTOR = 3
_FROM_A_LINK = ("skill", "factor", "repair", "repairs")

with_form = require_http_methods(["GET", "HEAD", "POST"])


def _find(request: SeatRequest, key: str) -> Roll:
    return roll_for(request.campaign, request.seat, key, whole=side(request) == GM)


def _template(request: SeatRequest, name: str) -> str:
    return f"{'gm' if side(request) == GM else 'player'}/worgav/rolls/{name}"


@with_form
def _new_roll(request: SeatRequest, character: str) -> HttpResponse:
    champion = champion_for(request.seat, character)
    told = log_of(champion.character_id).filter(hide_difficulty=False, repair=False)
    factor = told.values_list("factor", flat=True).first() or FIRST_FACTOR
    asked = {name: request.GET[name] for name in _FROM_A_LINK if name in request.GET}
    form_class = forms.GmRollForm if side(request) == GM else forms.RollForm
    form = form_class(
        posted(request),
        campaign=request.campaign,
        characters=[champion.character_id],
        initial={"factor": f"{factor:g}", "nodes": champion.nodes, **asked},
    )
    attempt = Attempt(request, services.roll_action, form, character=character)
    return _rolling(request, attempt, "new.html", name=str(champion))


@with_form
def _answer(request: SeatRequest, key: str) -> HttpResponse:
    roll = _find(request, key)
    if roll.outcome and not wants_preview(request):
        return HttpResponseRedirect(beside(request, "roll", key))
    form = forms.AnswerForm(posted(request), campaign=request.campaign)
    apex = any(row.skill.tier is Tier.APEX for row in skills_of([roll.character_id]))
    known = shown(roll, whole=side(request) == GM)
    context = {"roll": known, "name": roll.character.name, "apex": apex}
    attempt = Attempt(request, services.answer_call, form, key=key)
    return _rolling(request, attempt, "answer.html", **context)


def _rolling(request: SeatRequest, attempt: Attempt, template: str, **context: Any) -> HttpResponse:
    """A form that rolls. Its odds come from what the service returns, never from the journal."""
    if not wants_preview(request) and (entry := attempt.commit()):
        announce(request, entry)
        return HttpResponseRedirect(beside(request, "roll", entry.result["id"]))
    if foreseen := attempt.preview():
        context["preview"] = foreseen
        odds = foreseen.result["odds"]
        context |= {"forecast": foreseen.result, "picture": odds and picture(odds)}
        context["warning"] = foreseen.confirmations.get("warned")
    context["form"] = attempt.form
    if wants_preview(request):
        return render(request, "shared/worgav/rolling.html#forecast", context)
    return render(request, _template(request, template), context, status=attempt.status)


@require_safe
def _show(request: SeatRequest, key: str) -> HttpResponse:
    roll = _find(request, key)
    if not roll.outcome:
        return HttpResponseRedirect(beside(request, "roll-answer", key))
    known = shown(roll, whole=side(request) == GM)
    context: dict[str, Any] = {
        "roll": known,
        "name": roll.character.name,
        "picture": known["odds"] and picture(known["odds"]),
        "prefix": side(request),
        "broken": Roll.objects.filter(BROKEN, id=roll.id).exists(),
        "reroll": forms.TapeForm(campaign=request.campaign),
        "chain": forms.ChainForm(campaign=request.campaign),
        "edition": edition(request.seat.digests),
    }
    if side(request) == GM:
        ruled = {"effect": roll.effect, "repair_factor": roll.repair_factor}
        ruling = form_for(services.rule_on_fumble, "key")(campaign=request.campaign, initial=ruled)
        context |= {"row": roll, "ruling": ruling}
    return render(request, _template(request, "roll.html"), context)


PAGES: Pages = {
    "champions/<key:character>/roll/": ("champion-roll", _new_roll),
    "rolls/<key:key>/": ("roll", _show),
    "rolls/<key:key>/answer/": ("roll-answer", _answer),
    "rolls/<key:key>/reroll/": ("roll-again", button(services.reroll, forms.TapeForm, _find)),
    "rolls/<key:key>/chain/": ("roll-chain", button(services.roll_chain, forms.ChainForm, _find)),
}
