from functools import partial
from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_http_methods, require_POST

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.web.access import SeatRequest, at
from campaign.web.actions import Attempt, action_page, announce, refused_tap, wants_preview
from campaign.web.forms import CampaignForm
from campaign.web.plugs import SHORTCUTS, Opens, Shortcut, panel
from campaign.web.signatures import form_for
from rules.worgav.abilities import Band
from worgav.champions.models import Champion
from worgav.champions.queries import skills_of
from worgav.champions.views import Roster
from worgav.life.creation import forms, services
from worgav.life.creation.models import Stage, Walk
from worgav.life.creation.queries import walk_for
from worgav.life.credits.player import purses
from worgav.life.gear.player import gear
from worgav.life.guardians.forms import with_reroll_if_able
from worgav.life.guardians.pages import sheet_url
from worgav.life.guardians.player import known_event, life_of
from worgav.sides import beside, button, for_gm, for_players, frame, side

SHORTCUTS.add(Shortcut("Create a Champion", "create", "add new", Game.WORGAV, opens=Opens.SCREEN))

LEAD = "Eleven steps. Every roll stands, and you can leave and come back at any point."


def begin(
    request: SeatRequest, form: type[CampaignForm], title: str = "Create a Champion", **fixed: str
) -> HttpResponse:
    return action_page(
        request,
        services.begin_creation,
        form,
        title=title,
        lead=LEAD,
        submit="Begin",
        fixed=fixed,
        then=lambda entry: beside(request, "walk", entry.result["id"]),
        **frame(request),
    )


@require_http_methods(["GET", "HEAD", "POST"])
def walk(request: SeatRequest, character: str, template: str) -> HttpResponse:
    who, known = walk_for(request.seat, character)
    champion = Champion.objects.filter(character=who).first()
    if not known and not champion:
        return begin(request, CampaignForm, f"Create {who}", character=character)
    if not known or known["stage"] is Stage.DONE:
        return HttpResponseRedirect(_afterwards(request, character, has_sheet=bool(champion)))
    stage = known["stage"]
    if request.POST.get("stage", stage) != stage:
        # A second tap, or a page that was left open: that step is already taken.
        return (
            HttpResponse(status=204)
            if wants_preview(request)
            else HttpResponseRedirect(request.path)
        )

    form: Any = forms.STEP_FORMS[stage]
    more = {"has": {row.name for row in skills_of([who.id])}} if stage is Stage.SKILL else {}
    return action_page(
        request,
        services.take_step,
        with_reroll_if_able(partial(form, walk=known, **more), champion),
        title=f"Creating {who}",
        initial={"stage": stage},
        fixed={"character": character},
        then=request.path,
        previews=form.previews,
        template=template,
        who=character,
        walk=known,
        purse=purses(request.campaign, [who.id])[who.id],
        items=gear(request.campaign, [who.id])[who.id],
        events=list(map(known_event, life_of(who.id)[:60])),
        **frame(request),
    )


def _afterwards(request: SeatRequest, character: str, *, has_sheet: bool) -> str:
    if has_sheet or side(request):
        return sheet_url(request, character)
    return f"{at(request.campaign, 'champion-enter')}?character={character}"


@require_POST
def end(request: SeatRequest, character: str) -> HttpResponse:
    form = CampaignForm(request.POST, campaign=request.campaign)
    attempt = Attempt(request, services.end_walk, form, character=character)
    if entry := attempt.commit():
        announce(request, entry)
        return HttpResponseRedirect(at(request.campaign, "walk", character))
    return refused_tap(attempt)


@panel(Roster, "gm/worgav/life/creation/roster.html", Game.WORGAV)
def of_roster(request: SeatRequest, _: Roster) -> dict[str, Any]:
    rows = Walk.objects.filter(campaign=request.campaign, character__archived=False)
    under_way = rows.exclude(stage=Stage.DONE).select_related("character").order_by("serial")
    return {
        "walks": [(w.character, Stage(w.stage).step) for w in under_way[:50]],
        "bands": list(Band),
    }


@panel(Character, "gm/worgav/life/creation/of_character.html", Game.WORGAV, order=6)
def of_character(request: SeatRequest, character: Character) -> dict[str, Any] | None:
    stage = Walk.objects.filter(character=character).values_list("stage", flat=True).first()
    if stage == Stage.DONE or (not stage and Champion.objects.filter(character=character).exists()):
        return None
    return {"who": character.key, "step": stage and Stage(stage).step}


player_urls = for_players(
    {
        "creation/": (
            "create",
            partial(begin, form=form_for(services.begin_creation, "character")),
        ),
        "creation/<key:character>/": ("walk", partial(walk, template="shared/worgav/walk.html")),
    }
)
gm_urls = for_gm(
    {
        "champions/create/": ("create", partial(begin, form=forms.GmBeginForm)),
        "champions/npc/": (
            "npc-make",
            button(services.make_npc, form_for(services.make_npc, "name")),
        ),
        "champions/<key:character>/walk/": (
            "walk",
            partial(walk, template="gm/worgav/life/creation/walk.html"),
        ),
        "champions/<key:character>/walk/end/": ("walk-end", end),
    }
)
