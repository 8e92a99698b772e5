from typing import Any

from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaign.core.campaigns.lookups import row_in
from campaign.core.rows.caching import read_only
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import MOST_KEYS
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import action_page, tap_view
from campaign.web.paging import SearchForm, filters, page_of
from campaign.web.plugs import LINKS, SHORTCUTS, Chapter, Link, Place, Shortcut, panel
from campaign.world.mentions.views import HOMES
from campaign.world.plans import playing, queries, readying, services
from campaign.world.plans.forms import Moment, PlanForm, ReadyForm, SceneForm
from campaign.world.plans.kinds import kinds_of
from campaign.world.plans.models import Plan, PlannedScene

LINKS.add(Link(Chapter.SESSIONS, "Plans", "plans", order=10))
SHORTCUTS.add(Shortcut("Plan a session", "add-plan", "new prepare prep next date scenes"))

HOMES[Plan] = lambda campaign, plan: (str(plan), at(campaign, "plan", plan.key))
HOMES[PlannedScene] = lambda campaign, scene: (
    scene.title or "A session plan",
    f"{at(campaign, 'plan', key_of(scene.plan_id))}#scene-{scene.key}",
)


@panel(Place.PLAN, "gm/world/plans/panel.html")
def tonights_plan(request: SeatRequest, _: Place) -> dict[str, Any]:
    plan = queries.plan_at_the_table(request.campaign)
    scenes = queries.scene_titles(plan) if plan else []
    return {"plan": plan, "scenes": scenes, "current": _latest(scenes)}


def _latest(scenes: list[PlannedScene]) -> PlannedScene | None:
    return max((each for each in scenes if each.played), key=lambda s: s.played, default=None)


@gm_page()
@require_safe
@read_only()
def at_hand(request: SeatRequest, plan: str) -> HttpResponse:
    """The scene being played, and the clues. The Table loads this apart, to stay quick."""
    row = row_in(request.campaign, Plan, plan)
    latest = queries.scenes_of(row).filter(played__gt=0).order_by("-played")[:1]
    sheets, clues = queries.sheets_of(request.campaign, row, list(latest))
    context = {"plan": row, "sheets": sheets, "clues": clues, "in_play": True}
    part = "#at-hand" if request.headers.get("X-Part") else ""
    return render(request, f"gm/world/plans/at_hand.html{part}", context)


@gm_shows("gm/world/plans/plans.html")
def index(request: SeatRequest) -> Context:
    counted = {"scene_count": Count("scenes")}
    played = Plan.objects.filter(campaign=request.campaign, over=True)
    return {
        "coming": queries.unfinished(request.campaign).annotate(**counted),
        "page": page_of(request, played.select_related("game_session").order_by("-serial"), 20),
    }


@gm_page()
@require_safe
@read_only()
def show(request: SeatRequest, plan: str) -> HttpResponse:
    campaign = request.campaign
    row = row_in(campaign, Plan.objects.select_related("game_session"), plan)
    scenes = list(queries.scenes_of(row))
    sheets, clues = queries.sheets_of(campaign, row, scenes)
    context = {
        "plan": row,
        "scenes": scenes,
        "sheets": sheets,
        "clues": clues,
        "form": ReadyForm(campaign=campaign, auto_id="clue_%s"),
    }
    return render(request, "gm/world/plans/plan.html", context)


@gm_page()
def add_plan(request: SeatRequest) -> HttpResponse:
    return action_page(
        request,
        services.add_plan,
        PlanForm,
        title="Plan a session",
        submit="Start the plan",
        then=lambda entry: at(request.campaign, "plan", entry.result["id"]),
        back=at(request.campaign, "plans"),
    )


@gm_page()
def edit_plan(request: SeatRequest, plan: str) -> HttpResponse:
    row = row_in(request.campaign, Plan, plan)
    saved = {name: getattr(row, name) for name in PlanForm.base_fields}
    return action_page(
        request,
        services.edit_plan,
        PlanForm,
        title=f"Edit {row.phrase}",
        initial=saved | {"starts_at": Moment.shown(row.starts_at)},
        then=at(request.campaign, "plan", plan),
    )


@gm_page()
def remove_plan(request: SeatRequest, plan: str) -> HttpResponse:
    row = row_in(request.campaign, Plan, plan)
    return action_page(
        request,
        services.remove_plan,
        title=f"Remove {row.phrase}",
        lead="Its scenes go with it. Its secrets, handouts and fights stay. You can undo this.",
        submit="Remove the plan",
        grave=True,
        then=at(request.campaign, "plans"),
        back=at(request.campaign, "plan", plan),
    )


@gm_page()
def add_scene(request: SeatRequest, plan: str) -> HttpResponse:
    row_in(request.campaign, Plan, plan)
    return action_page(
        request,
        services.add_scene,
        SceneForm,
        title="Add a scene",
        submit="Add the scene",
        then=at(request.campaign, "plan", plan),
    )


@gm_page()
def edit_scene(request: SeatRequest, scene: str) -> HttpResponse:
    row = row_in(request.campaign, PlannedScene, scene)
    cast = row.roles.filter(member__archived=False).order_by("serial")
    saved = {name: getattr(row, name) for name in ("title", "read_aloud", "gm_notes", "version")}
    saved["location"] = row.location and row.location.name
    saved["cast"] = list(cast.values_list("member__name", flat=True))
    return action_page(
        request,
        services.edit_scene,
        SceneForm,
        title=f"Edit “{row}”",
        initial=saved,
        then=at(request.campaign, "plan", key_of(row.plan_id)),
    )


@gm_page()
def make_ready(request: SeatRequest, plan: str = "", scene: str | None = None) -> HttpResponse:
    campaign = request.campaign
    where = row_in(campaign, PlannedScene, scene) if scene else None
    row = where.plan if where else row_in(campaign, Plan, plan)
    sent = request.POST or request.GET
    ticked = [key for key in sent.getlist("things")[:MOST_KEYS] if key.isalnum()]
    held = list(row.ready.filter(scene=where).values_list("thing", flat=True))
    sought = filters(request, SearchForm)[1].get("q", "")
    offers = queries.offers(campaign, sought, ticked=ticked, without=held)
    context: dict[str, Any] = {"offers": offers, "ticked": ticked, "sought": sought}
    if request.headers.get("X-Part"):
        return render(request, "gm/world/plans/ready.html#offers", context)
    return action_page(
        request,
        readying.make_ready,
        ReadyForm,
        fixed={"plan": row.key, "scene": scene},
        title=f"Ready for “{where}”" if where else "Ready for any scene",
        submit="Add to the plan",
        then=at(campaign, "plan", row.key),
        template="gm/world/plans/ready.html",
        kinds=kinds_of(campaign),
        place=where and where.location,
        **context,
    )


_PLAN, _SCENE, _READY = "plans/<key:plan>/", "plans/scenes/<key:scene>/", "plans/ready/<key:ready>/"

gm_urls = [
    path("plans/", index, name="plans"),
    path("plans/add/", add_plan, name="add-plan"),
    path(_PLAN, show, name="plan"),
    path(f"{_PLAN}edit/", edit_plan, name="edit-plan"),
    path(f"{_PLAN}remove/", remove_plan, name="remove-plan"),
    path(f"{_PLAN}at-hand/", at_hand, name="plan-at-hand"),
    path(f"{_PLAN}scenes/add/", add_scene, name="add-planned-scene"),
    path(f"{_PLAN}ready/", make_ready, name="make-ready"),
    path(f"{_PLAN}clues/add/", tap_view(readying.make_ready, ReadyForm), name="add-clue"),
    path(f"{_SCENE}edit/", edit_scene, name="edit-planned-scene"),
    path(f"{_SCENE}ready/", make_ready, name="make-ready-for-scene"),
    path(f"{_SCENE}move/", tap_view(services.move_scene), name="move-planned-scene"),
    path(f"{_SCENE}remove/", tap_view(services.remove_scene), name="remove-planned-scene"),
    path(f"{_SCENE}play/", tap_view(playing.play_scene), name="play-planned-scene"),
    path(f"{_SCENE}unplay/", tap_view(playing.unplay_scene), name="unplay-planned-scene"),
    path(f"{_READY}tick/", tap_view(readying.tick_off), name="tick-ready-thing"),
    path(f"{_READY}remove/", tap_view(readying.take_out), name="remove-ready-thing"),
]
