"""Writing plans and their scenes."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, TypedDict, Unpack

from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name, Version
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.refusals import Conflict, Invalid
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location
from campaign.world.plans import announcing, playing, readying
from campaign.world.plans.models import MOST_COMING, MOST_SCENES, Plan, PlannedRole, PlannedScene
from campaign.world.plans.queries import scenes_of, unfinished
from campaign.world.scene.models import MOST_PRESENT

# Importing these adds their actions and hooks.
__all__ = ["announcing", "playing", "readying"]

YEARS = range(1970, 2200)


class PlanValues(TypedDict, total=False):
    title: Name
    starts_at: Annotated[
        Name | None, Ask(help="With its offset from UTC, such as 2027-03-05T19:00+01:00.")
    ]
    gm_notes: str


class SceneValues(TypedDict, total=False):
    title: Name
    location: Key | None
    cast: Sequence[Key]
    read_aloud: str
    gm_notes: str


@action("plan.add", "Plan added")
def add_plan(work: UnitOfWork, **values: Unpack[PlanValues]) -> Saved:
    """Plan a coming game session. Players see its `starts_at`, once it is the next, and no more."""
    coming = unfinished(work.campaign).filter(game_session=None)
    if coming.count() >= MOST_COMING:
        raise Conflict(f"You can plan at most {MOST_COMING} sessions ahead.")
    plan = work.new(Plan)
    _write_plan(work, plan, values)
    for stand_in in coming.filter(stand_in=True):
        playing.carry(work, list(scenes_of(stand_in)), list(stand_in.ready.all()), plan)
        work.delete(stand_in)
    work.say(f"Added {plan.phrase}", secret=True)
    return {"id": plan.key}


@action("plan.edit", "Plan edited")
def edit_plan(
    work: UnitOfWork, *, plan: Key, version: Version = None, **values: Unpack[PlanValues]
) -> None:
    """Change the fields that are given."""
    row = work.find(Plan, plan)
    work.expect(row, version)
    row.stand_in = False
    _write_plan(work, row, values)
    work.say(f"Edited {row.phrase}", secret=True)


def _write_plan(work: UnitOfWork, plan: Plan, values: PlanValues) -> None:
    _set_texts(plan, values, "title", "gm_notes")
    if "starts_at" in values:
        plan.starts_at = _moment(values["starts_at"]) if values["starts_at"] else None
    work.save(plan)


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo is None:
        raise Invalid("Give a date, a time and an offset, as in 2027-03-05T19:00Z.", "starts_at")
    if moment.year not in YEARS:
        raise Invalid(f"Give a real year, from {YEARS[0]} to {YEARS[-1]}.", "starts_at")
    return moment.astimezone(UTC).replace(microsecond=0)


@action("plan.remove", "Plan removed")
def remove_plan(work: UnitOfWork, *, plan: Key) -> None:
    """Remove a plan with its scenes. The secrets and other things that it held ready stay."""
    row = work.find(Plan, plan)
    work.say(f"Removed {row.phrase}", secret=True)
    roles = PlannedRole.objects.filter(scene__plan=row)
    work.delete(*row.ready.all(), *roles, *row.scenes.all(), row)


@action("plan.add_scene", "Scene planned")
def add_scene(work: UnitOfWork, *, plan: Key, **values: Unpack[SceneValues]) -> Saved:
    """Add a scene at the end of a plan. It needs a `title` or a `location`."""
    row = playing.plan_to_fill(work, plan)
    positions = list(row.scenes.values_list("position", flat=True))
    if len(positions) >= MOST_SCENES:
        raise Conflict(f"A plan holds at most {MOST_SCENES} scenes. Start another plan.")
    scene = work.new(PlannedScene, plan=row, position=max(positions, default=0) + 1)
    _write_scene(work, scene, values)
    work.say(f"Planned the scene “{scene}”", secret=True)
    return {"id": scene.key}


@action("plan.edit_scene", "Planned scene edited")
def edit_scene(
    work: UnitOfWork, *, scene: Key, version: Version = None, **values: Unpack[SceneValues]
) -> None:
    """Change the fields that are given."""
    row = work.find(PlannedScene, scene)
    work.expect(row, version)
    _write_scene(work, row, values)
    work.say(f"Edited the scene “{row}”", secret=True)


def _write_scene(work: UnitOfWork, scene: PlannedScene, values: SceneValues) -> None:
    _set_texts(scene, values, "title", "read_aloud", "gm_notes")
    key = values.get("location")
    if key and work.campaign.id_of(key) != scene.location_id:
        scene.location = work.find(Location, key, "location")
    elif not key and "location" in values:
        scene.location = None
    gained: list[PlannedRole] = []
    lost: list[PlannedRole] = []
    if "cast" in values:
        cast = work.find_all(CastMember, values["cast"], "cast")
        if len(cast) > MOST_PRESENT:
            raise Invalid(f"A scene holds at most {MOST_PRESENT} of the cast.", "cast")
        held = {role.member_id: role for role in PlannedRole.objects.filter(scene=scene.id)}
        gained = [work.new(PlannedRole, scene=scene, member=m) for m in cast if m.id not in held]
        lost = [held[member] for member in held.keys() - {each.id for each in cast}]
    work.save(scene, revised=bool(gained or lost))
    work.delete(*lost)
    work.save(*gained)


def _set_texts(row: Plan | PlannedScene, values: Mapping[str, Any], *names: str) -> None:
    for name in values.keys() & names:
        setattr(row, name, values[name])


@action("plan.move_scene", "Planned scene moved")
def move_scene(
    work: UnitOfWork,
    *,
    scene: Key,
    to: Annotated[int, Ask(help="Its place in the plan, from 1. It stops at either end.")],
) -> None:
    """Put a scene earlier or later in its plan."""
    row = work.find(PlannedScene, scene)
    scenes = [each for each in scenes_of(row.plan) if each != row]
    place = min(max(to, 1), len(scenes) + 1)
    scenes.insert(place - 1, row)
    for position, each in enumerate(scenes, 1):
        each.position = position
    work.save(*scenes)
    work.say(f"“{row}” is now scene {place}", secret=True)


@action("plan.remove_scene", "Planned scene removed")
def remove_scene(work: UnitOfWork, *, scene: Key) -> None:
    """The secrets and other things that it held ready stay on their own pages."""
    row = work.find(PlannedScene, scene)
    work.say(f"Removed the scene “{row}”", secret=True)
    work.delete(*row.ready.all(), *row.roles.all(), row)
