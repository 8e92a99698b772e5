from collections.abc import Iterator
from typing import Any

from django.db.models import Max, QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_POST

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.rows.prepared import prepared
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import (
    Attempt,
    action_page,
    announce,
    preview_of,
    stay,
    tap_view,
    wants_preview,
)
from campaign.web.paging import filters, page_of
from campaign.web.plugs import (
    LINKS,
    SHORTCUTS,
    Chapter,
    Link,
    LooseEnd,
    Opens,
    Shortcut,
    finds_loose_ends,
    panel,
)
from campaign.world.places.models import Location
from campaign.world.scene.models import Scene
from campaign.world.scene.queries import characters_present, current_scene
from rules.standing import witness as rule
from rules.steps import counted
from standing.deeds import queries, services
from standing.deeds.consequences import add_consequence
from standing.deeds.forms import ConditionsForm, ConsequenceForm, DeedForm, LogFilter
from standing.deeds.heat import Heat, hottest_first
from standing.deeds.models import Deed, OpenDeed

DEED_FORM = "gm/standing/deeds/form.html"
CONDITIONS_FORM = "gm/standing/deeds/conditions.html#form"
LOOSE_SHOWN = 3
LATELY = 5

LINKS.add(
    Link(
        Chapter.PLOTS,
        "Secret deeds",
        "deeds",
        Game.CODEX,
        order=70,
        covers=("deed-groups", "titles"),
    )
)
SHORTCUTS.add(
    Shortcut("The witness log", "deed-log", "secret deeds", Game.CODEX, opens=Opens.SCREEN)
)
SHORTCUTS.add(Shortcut("Running hot", "heat", "secret deeds heat", Game.CODEX, opens=Opens.SCREEN))


@gm_shows("gm/standing/deeds/deeds.html", Game.CODEX)
def deeds(request: SeatRequest) -> Context:
    latest = queries.deeds(request.campaign).select_related("character", "location")[:LATELY]
    # A live refresh replaces only the list, so it does not need the form.
    context = {} if request.htmx else _next_deed(request.campaign)
    return {**context, "deeds": latest}


@gm_page(Game.CODEX)
@require_POST
def roll(request: SeatRequest) -> HttpResponse:
    """Preview the deed, or roll for it and send back a fresh form."""
    form = DeedForm(request.POST, campaign=request.campaign)
    attempt = Attempt(request, services.record_deed, form)
    if wants_preview(request):
        return preview_of(attempt)
    if entry := attempt.commit():
        announce(request, entry)
        context = {**_next_deed(request.campaign), "rolled": entry}
        return stay(request, render(request, DEED_FORM, context).text)
    context = {"form": form, "types": queries.recent_types(request.campaign)}
    return render(request, DEED_FORM, context, status=attempt.status)


def _next_deed(campaign: Campaign) -> dict[str, Any]:
    last = queries.last_deed(campaign)
    place = current_scene(campaign).location or (last and last.location)
    here = characters_present(campaign)
    suspects = [c for c in here if last and c.id == last.character_id] or here
    initial = _conditions(campaign, last) | {"location": place.name if place else ""}
    initial["character"] = suspects[0].key if len(suspects) == 1 else None
    form = DeedForm(campaign=campaign, initial=initial)
    return {"form": form, "types": queries.recent_types(campaign)}


def _conditions(campaign: Campaign, last: Deed | None) -> dict[str, Any]:
    row = queries.remembered(campaign, last)
    return {name: getattr(row, name) for name in ConditionsForm.base_fields} if row else {}


@panel(Scene, "gm/standing/deeds/conditions.html", Game.CODEX, order=60)
def of_scene(request: SeatRequest, _: Scene) -> dict[str, Any]:
    return _as_remembered(request.campaign)


def _as_remembered(campaign: Campaign) -> dict[str, Any]:
    initial = _conditions(campaign, queries.last_deed(campaign))
    return {"form": ConditionsForm(campaign=campaign, initial=initial)}


@gm_page(Game.CODEX)
@require_POST
def conditions(request: SeatRequest) -> HttpResponse:
    form = ConditionsForm(request.POST, campaign=request.campaign)
    attempt = Attempt(request, services.set_conditions, form)
    if entry := attempt.commit():
        announce(request, entry)
        return stay(
            request, render(request, CONDITIONS_FORM, _as_remembered(request.campaign)).text
        )
    return render(request, CONDITIONS_FORM, {"form": form}, status=attempt.status)


@gm_shows("gm/standing/deeds/log.html", Game.CODEX)
def log(request: SeatRequest) -> Context:
    form, wanted = filters(request, LogFilter)
    found = queries.deeds(request.campaign, **wanted).select_related("character", "location")
    page = page_of(request, found.none() if form.errors else found)
    return {"filter": form, "page": page, "deeds": page.rows, "filtered": any(wanted.values())}


@gm_shows("gm/standing/deeds/heat.html", Game.CODEX)
def heat(request: SeatRequest) -> Context:
    places = Location.objects.filter(deeds__campaign=request.campaign)
    page = page_of(request, places.annotate(last=Max("deeds__serial")).order_by("-last"), 20)
    by_place: dict[Location, list[Heat]] = {place: [] for place in page.rows}
    for line in hottest_first(request.campaign, location__in=page.rows):
        by_place[line.last.location].append(line)
    return {"page": page, "places": by_place.items()}


@panel(Location, "gm/standing/deeds/of_location.html", Game.CODEX, order=40)
def of_location(request: SeatRequest, place: Location) -> dict[str, Any] | None:
    lines = hottest_first(request.campaign, location=place)
    return {"lines": lines, "place": place} if lines else None


@gm_page(Game.CODEX)
def deed(request: SeatRequest, deed: str) -> HttpResponse:
    row = _deed(request.campaign, deed)
    return action_page(
        request,
        add_consequence,
        ConsequenceForm,
        title=str(row),
        submit="Take this step",
        previews=True,
        then=at(request.campaign, "deed", deed),
        template="gm/standing/deeds/deed.html",
        deed=row,
        odds=rule.odds(row.probability),
        witnesses=row.witnesses.select_related("member").order_by("serial"),
        steps=row.consequences.order_by("serial"),
    )


@gm_page(Game.CODEX)
def witnesses(request: SeatRequest, deed: str) -> HttpResponse:
    row = _deed(request.campaign, deed)
    named = row.witnesses.order_by("serial").values_list("member__name", flat=True)
    return action_page(
        request,
        services.name_witnesses,
        title=f"Who saw {row}?",
        lead="No player learns of this.",
        initial={"witnesses": list(named)},
        then=at(request.campaign, "deed", deed),
    )


def _deed(campaign: Campaign, key: str) -> Deed:
    found: QuerySet[Deed] = queries.deeds(campaign).select_related("character", "location")
    return row_in(campaign, found, key)


@prepared
def _latest_waiting(campaign: Campaign) -> QuerySet[OpenDeed]:
    waiting = OpenDeed.objects.filter(campaign=campaign).order_by("-serial")
    return waiting.select_related("deed__character", "deed__location")[: LOOSE_SHOWN + 1]


@finds_loose_ends(Game.CODEX)
def waiting_deeds(campaign: Campaign) -> Iterator[LooseEnd]:
    latest = _latest_waiting(campaign)
    for row in latest[:LOOSE_SHOWN]:
        yield LooseEnd(f"{row.deed} was seen", at(campaign, "deed", row.deed.key), secret=True)
    if latest[LOOSE_SHOWN:]:
        waiting = OpenDeed.objects.filter(campaign=campaign).count()
        text = counted(waiting - LOOSE_SHOWN, "older witnessed deed")
        yield LooseEnd(text, f"{at(campaign, 'deed-log')}?status=waiting", secret=True)


gm_urls = [
    path("deeds/", deeds, name="deeds"),
    path("deeds/roll/", roll, name="roll-for-witnesses"),
    path("deeds/conditions/", conditions, name="deed-conditions"),
    path("deeds/log/", log, name="deed-log"),
    path("deeds/heat/", heat, name="heat"),
    path("deeds/<key:deed>/", deed, name="deed"),
    path("deeds/<key:deed>/witnesses/", witnesses, name="deed-witnesses"),
    path("deeds/<key:deed>/close/", tap_view(services.close_deed), name="close-deed"),
]
