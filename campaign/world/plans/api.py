from typing import TypedDict

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef
from django.urls import path

from campaign.api.endpoints import ActionEndpoint, Lookup, action_paths
from campaign.api.paging import ModelPages
from campaign.api.shapes import row_shape
from campaign.api.signatures import serializer_for
from campaign.core.campaigns.lookups import row_in
from campaign.core.rows.keys import key_column
from campaign.world.plans import playing, readying, services
from campaign.world.plans.kinds import items_of
from campaign.world.plans.models import Plan, PlannedRole, PlannedScene, ReadyThing


class Plans(ModelPages, ActionEndpoint):
    """Every session plan. One with no `game_session` is still to come."""

    model = Plan
    shape = row_shape(Plan, id=str, version=int)
    service = services.add_plan
    body = serializer_for(services.add_plan.service, "AddPlanBody")


class PlannedScenes(ModelPages):
    """Every planned scene. A plan's scenes go in the order of their `position`."""

    model = PlannedScene
    shape = row_shape(PlannedScene, id=str, version=int, cast=list[str])
    computed = {
        "cast": ArraySubquery(
            PlannedRole.objects.filter(scene=OuterRef("id"), member__archived=False)
            .order_by("serial")
            .values_list(key_column("member"))
        )
    }


class ReadyThings(ModelPages):
    """What plans hold ready. One with no `scene` is among its plan's clues."""

    model = ReadyThing
    shape = row_shape(ReadyThing, id=str)


class Progress(TypedDict):
    used: list[str]
    unused: list[str]


class PlanProgress(Lookup):
    """The ids of a plan's ready things, by whether they have been used or ticked off."""

    def look_up(self, plan: str) -> Progress:
        items = items_of(self.campaign, row_in(self.campaign, Plan, plan).ready.all())
        return {
            "used": [item.ready.key for item in items if item.done],
            "unused": [item.ready.key for item in items if not item.done],
        }


_PLAN, _SCENE = "plans/<key:plan>/", "planned-scenes/<key:scene>/"
_READY = "ready-things/<key:ready>/"

campaign_urls = [
    path("plans/", Plans.as_view(), name="plans"),
    path(f"{_PLAN}progress/", PlanProgress.as_view(), name="plan-progress"),
    *action_paths(f"{_PLAN}edit/", services.edit_plan, "edit-plan", preview=False),
    *action_paths(f"{_PLAN}remove/", services.remove_plan, "remove-plan", preview=False),
    *action_paths(f"{_PLAN}scenes/", services.add_scene, "add-planned-scene", preview=False),
    *action_paths(f"{_PLAN}ready/", readying.make_ready, "make-ready", preview=False),
    path("planned-scenes/", PlannedScenes.as_view(), name="planned-scenes"),
    *action_paths(f"{_SCENE}edit/", services.edit_scene, "edit-planned-scene", preview=False),
    *action_paths(f"{_SCENE}move/", services.move_scene, "move-planned-scene", preview=False),
    *action_paths(f"{_SCENE}remove/", services.remove_scene, "remove-planned-scene", preview=False),
    *action_paths(f"{_SCENE}play/", playing.play_scene, "play-planned-scene"),
    *action_paths(f"{_SCENE}unplay/", playing.unplay_scene, "unplay-planned-scene", preview=False),
    path("ready-things/", ReadyThings.as_view(), name="ready-things"),
    *action_paths(f"{_READY}tick/", readying.tick_off, "tick-ready-thing", preview=False),
    *action_paths(f"{_READY}remove/", readying.take_out, "remove-ready-thing", preview=False),
]
