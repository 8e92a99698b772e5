"""The GM's tracker, and the pages that lead from it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.forms import model_to_dict
from django.http import HttpResponse

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.journal.actions import Action
from campaign.core.journal.models import Entry
from campaign.core.rows.caching import request_cached
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import prepared
from campaign.web.access import Context, SeatRequest, at, shows
from campaign.web.actions import Attempt, action_page, preview_of, tapped, wants_preview
from campaign.web.forms import CampaignForm
from campaign.web.paging import page_of
from campaign.web.plugs import (
    LINKS,
    SHORTCUTS,
    Chapter,
    Link,
    LooseEnd,
    Place,
    Shortcut,
    finds_loose_ends,
    panel,
)
from worgav.champions.queries import champions
from worgav.encounters import ending, forms, hazards, mustering, services, turns
from worgav.encounters.lineup import Lineup, lineups
from worgav.encounters.models import PHASES, PLAYERS, Encounter, Hazard, Unit
from worgav.encounters.queries import latest_entries
from worgav.encounters.tracker import tracker
from worgav.life.bodies.forms import HarmForm
from worgav.life.bodies.player import burdened
from worgav.life.hosts.models import Host
from worgav.sides import button, for_gm, for_players

LINKS.add(Link(Chapter.TABLE, "Encounters", "encounters", Game.WORGAV, order=22))
SHORTCUTS.add(Shortcut("Prepare an encounter", "encounter-open", "add new fight", Game.WORGAV))


@prepared
def _running(campaign: Campaign) -> QuerySet[Encounter]:
    return Encounter.objects.filter(campaign=campaign, ended=False, round__gt=0).order_by("serial")


@request_cached
def _fights(campaign: Campaign) -> list[Encounter]:
    return list(_running(campaign))


@panel(Place.NOW, "gm/worgav/encounters/under_way.html", Game.WORGAV, order=5)
def on_the_table(request: SeatRequest, _: Place) -> dict[str, Any] | None:
    """On a phone, Loose ends is below all the rolls."""
    fights = _fights(request.campaign)
    return {"fights": fights} if fights else None


@finds_loose_ends(Game.WORGAV)
def _under_way(campaign: Campaign) -> Iterator[LooseEnd]:
    for fight in _fights(campaign):
        yield LooseEnd(f"{fight} is in round {fight.round}", at(campaign, "encounter", fight.key))


@shows("gm/worgav/encounters/index.html")
def index(request: SeatRequest) -> Context:
    own = Unit.objects.filter(encounter=OuterRef("id")).values("encounter")
    rows = Encounter.objects.filter(campaign=request.campaign).order_by("ended", "-serial")
    page = page_of(request, rows.annotate(size=Subquery(own.annotate(n=Count("id")).values("n"))))
    return {"page": page}


def prepare(request: SeatRequest) -> HttpResponse:
    hostless = Host.objects.filter(campaign=request.campaign, in_mascot=True).values("character")
    party = champions(request.campaign).filter(character__npc=False).exclude(character__in=hostless)
    return action_page(
        request,
        mustering.open_encounter,
        forms.EncounterForm,
        title="Prepare an encounter",
        submit="Prepare it",
        initial={"champions": list(map(key_of, party.values_list("character", flat=True)))},
        then=lambda entry: at(request.campaign, "encounter", entry.result["id"]),
        back=at(request.campaign, "encounters"),
    )


def _lineup(request: SeatRequest, encounter: str) -> Lineup:
    return lineups([row_in(request.campaign, Encounter, encounter)])[0]


@shows("gm/worgav/encounters/tracker.html")
def show(request: SeatRequest, encounter: str) -> Context:
    lineup = _lineup(request, encounter)
    row, known = lineup.encounter, tracker(lineup)
    context: dict[str, Any] = {
        "fight": known,
        "phases": PHASES,
        "entries": [(entry, _caption(entry, row)) for entry in latest_entries(row)],
        "catastrophes": [] if row.ended else lineup.catastrophes(),
        "choices": list(services.Catastrophe),
        "turns": lineup.up() if row.phase == PLAYERS and not lineup.owed() else [],
    }
    if row.ended:
        fallen = [unit.champion_id for unit in lineup.units if not unit.present]
        hostless = Host.objects.filter(character__in=fallen, in_mascot=True)
        context["hostless"] = [host.character for host in hostless.select_related("character")]
    return context


def _caption(entry: Entry, encounter: Encounter) -> str:
    """The entry's summary, without the fight's name or narration, which the tracker shows."""
    caption = entry.summary.removeprefix(f"{encounter}: ")
    return "Narration" if entry.kind == services.narrate.kind else caption


def advance(request: SeatRequest, encounter: str) -> HttpResponse:
    if wants_preview(request):
        form = forms.StepForm(request.POST, campaign=request.campaign)
        return preview_of(Attempt(request, services.advance, form, encounter=encounter))
    return tapped(request, services.advance, forms.StepForm, encounter=encounter)


def _setting(encounter: Encounter) -> str:
    return f"{encounter}, round {encounter.round}" if encounter.round else str(encounter)


def _form(
    service: Action[...], form: Any, request: SeatRequest, encounter: str, **page: Any
) -> HttpResponse:
    lineup = _lineup(request, encounter)
    return action_page(
        request,
        service,
        partial(form, lineup=lineup) if issubclass(form, forms.OfLineup) else form,
        lead=_setting(lineup.encounter),
        fixed={"encounter": encounter},
        previews=True,
        then=at(request.campaign, "encounter", encounter),
        **page,
    )


add_units = partial(
    _form,
    mustering.add_units,
    forms.UnitsForm,
    title="Add units",
    submit="Add",
    template="gm/worgav/encounters/units.html",
)
add_hazard = partial(
    _form,
    hazards.add_hazard,
    forms.HazardForm,
    title="Add a hazard",
    submit="Add",
    template="gm/worgav/encounters/hazard.html",
)
call = partial(
    _form, services.call_trial, forms.CallForm, title="Call for a roll", submit="Call for it"
)
end = partial(
    _form, ending.close_encounter, CampaignForm, title="End the encounter", submit="End it"
)


def edit(request: SeatRequest, unit: str) -> HttpResponse:
    lineup, row = turns.unit_in_lineup(request, unit)
    body = burdened(row.body.frame)
    saved = {**body, "state": row.body.state, "target": row.target.key if row.target else ""}
    saved |= {"name": row.body.name, "abilities": " ".join(map(str, row.scores))}
    return action_page(
        request,
        mustering.edit_unit,
        partial(forms.UnitForm, lineup=lineup, unit=row),
        title=row.body.name,
        lead=_setting(lineup.encounter),
        initial=model_to_dict(row) | saved,
        then=at(request.campaign, "encounter", lineup.encounter.key),
        template="gm/worgav/encounters/unit.html",
        unit=row,
        body=body,
    )


def edit_encounter(request: SeatRequest, encounter: str) -> HttpResponse:
    row = row_in(request.campaign, Encounter, encounter)
    return action_page(
        request,
        mustering.edit_encounter,
        forms.EncounterEditForm,
        title=f"Edit {row}",
        initial=model_to_dict(row) | {"known_as": row.title},
        then=at(request.campaign, "encounter", encounter),
    )


def edit_hazard(request: SeatRequest, hazard: str) -> HttpResponse:
    row = row_in(request.campaign, Hazard, hazard)
    (lineup,) = lineups([row.encounter])
    severity = None if row.tnt or row.grams else row.severity
    return action_page(
        request,
        hazards.edit_hazard,
        partial(forms.HazardEditForm, lineup=lineup),
        title=str(row),
        lead=_setting(row.encounter),
        initial=model_to_dict(row) | {"severity": severity, "target": key_of(row.target_id or "")},
        then=at(request.campaign, "encounter", row.encounter.key),
        template="gm/worgav/encounters/hazard.html",
    )


def harm(request: SeatRequest, unit: str) -> HttpResponse:
    lineup, row = turns.unit_in_lineup(request, unit)
    return action_page(
        request,
        services.harm_unit,
        HarmForm,
        title=f"Harm {row}",
        submit="Apply",
        previews=True,
        then=at(request.campaign, "encounter", lineup.encounter.key),
    )


ONE, UNIT = "encounters/<key:encounter>/", "encounters/units/<key:unit>/"
_TURNS = {UNIT + route: page for route, page in turns.PAGES.items()}
gm_urls = for_gm(
    {
        "encounters/": ("encounters", index),
        "encounters/new/": ("encounter-open", prepare),
        ONE: ("encounter", show),
        f"{ONE}edit/": ("encounter-edit", edit_encounter),
        f"{ONE}advance/": ("encounter-advance", advance),
        f"{ONE}units/": ("encounter-units", add_units),
        f"{ONE}hazards/": ("encounter-hazards", add_hazard),
        f"{ONE}trials/": ("encounter-call", call),
        f"{ONE}end/": ("encounter-end", end),
        f"{ONE}narration/": ("encounter-narrate", button(services.narrate)),
        "encounters/hazards/<key:hazard>/": ("hazard", edit_hazard),
        "encounters/hazards/<key:hazard>/end/": ("hazard-end", button(hazards.end_hazard)),
        UNIT: ("unit", edit),
        f"{UNIT}harm/": ("unit-harm", harm),
        f"{UNIT}catastrophe/": ("unit-catastrophe", button(services.rule_on_catastrophe)),
        **_TURNS,
    }
)
player_urls = for_players(_TURNS)
