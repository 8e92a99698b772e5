"""A plan in play: a game session takes it up, plays its scenes, and carries over what is left."""

from collections.abc import Sequence

from django.db.models import Max, Min

from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Key
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict
from campaign.core.rows.keys import key_of
from campaign.world.plans.kinds import items_of
from campaign.world.plans.models import Plan, PlannedScene, ReadyThing
from campaign.world.plans.queries import scenes_of, unfinished
from campaign.world.scene.queries import current_scene
from campaign.world.scene.services import set_scene
from campaign.world.story.models import GameSession
from campaign.world.story.queries import current_game_session
from campaign.world.story.services import AFTER_CLOSING, AFTER_OPENING, open_game_session
from rules.steps import listed


@AFTER_OPENING.add
def take_up_next_plan(work: UnitOfWork, session: GameSession) -> None:
    if plan := unfinished(work.campaign).first():
        _take_up(work, plan, session)


def _take_up(work: UnitOfWork, plan: Plan, session: GameSession) -> None:
    plan.game_session, plan.stand_in = session, False
    work.save(plan)
    work.explain(f"{session} follows {plan.phrase}.")


@action("plan.play_scene", "Planned scene played")
def play_scene(work: UnitOfWork, *, scene: Key) -> None:
    """Move the party to the scene's place, with its cast. With no place, they stay where they are.

    This opens a game session if none is open. A scene of a later plan moves into tonight's.
    """
    row = work.find(PlannedScene, scene)
    if row.plan.over:
        raise Conflict("That plan's game session is over. Add the scene to a coming plan.")
    opening = work.entry.game_session is None
    if opening:
        open_game_session.service(work)
    plan = _tonights_plan(work, row.plan)
    last = plan.scenes.aggregate(position=Max("position"), played=Max("played"))
    if row.plan_id != plan.id:
        row.plan, row.position = plan, (last["position"] or 0) + 1
        _move_things(work, list(row.ready.all()), plan)
    row.played = (last["played"] or 0) + 1
    work.save(row)

    places = (row.location, current_scene(work.campaign).location)
    place = next((each.key for each in places if each and not each.archived), None)
    roles = work.read(row.roles.filter(member__archived=False).order_by("serial"))
    set_scene.service(work, location=place, cast=[key_of(role.member_id) for role in roles])
    began = f"Opened game session {work.entry.game_session} with" if opening else "Now playing"
    work.say(f"{began} “{row}”. {work.entry.summary}")


def _tonights_plan(work: UnitOfWork, otherwise: Plan) -> Plan:
    """A game session that opened with no plan takes one up when its first scene is played."""
    session = current_game_session(work.campaign)
    assert session
    work.read([session])
    if plan := Plan.objects.filter(game_session=session).first():
        return plan
    _take_up(work, otherwise, session)
    return otherwise


@action("plan.unplay_scene", "Planned scene put back")
def unplay_scene(work: UnitOfWork, *, scene: Key) -> None:
    """Count a scene as not played after all, so that it carries over. The party does not move."""
    row = work.find(PlannedScene, scene)
    if row.plan.over:
        raise Conflict("That plan's game session is over.")
    row.played = 0
    work.save(row)
    work.say(f"“{row}” counts as not played", secret=True)


@AFTER_CLOSING.add
def carry_over(work: UnitOfWork, session: GameSession) -> None:
    plan = Plan.objects.filter(game_session=session).first()
    if plan is None:
        return
    plan.over = True
    work.save(plan)
    scenes = [scene for scene in work.read(scenes_of(plan)) if not scene.played]
    things = work.read(plan.ready.all())
    with_scenes = [each for each in things if each.scene_id in {scene.id for scene in scenes}]
    others = items_of(work.campaign, set(things) - set(with_scenes))
    # One thing may be ready in several scenes, and is done once it is ticked off in any.
    done = {item.ready.thing for item in others if item.done}
    unused = [item.ready for item in others if item.ready.thing not in done]
    if not (scenes or unused):
        return
    following = unfinished(work.campaign).first() or work.create(Plan, stand_in=True)
    # A played scene keeps its own list, as a record of what was prepared.
    clues = [
        work.new(ReadyThing, plan=plan, kind=each.kind, thing=each.thing) if each.scene_id else each
        for each in unused
    ]
    carry(work, scenes, [*with_scenes, *clues], following)
    counts = {"scene": len(scenes), "unused thing": len({each.thing for each in unused})}
    carried = listed([f"{n} {noun}{'s' * (n > 1)}" for noun, n in counts.items() if n])
    work.say(f"{work.entry.summary}, and carried {carried} over to the next plan")


def plan_to_fill(work: UnitOfWork, key: str) -> Plan:
    """Once the GM adds to a stand-in, it is a plan like any other."""
    plan = work.find(Plan, key)
    plan.stand_in = False
    work.save(plan)
    return plan


def carry(
    work: UnitOfWork, scenes: Sequence[PlannedScene], things: Sequence[ReadyThing], to: Plan
) -> None:
    """The scenes go before the plan's own. A clue that the plan already has is not repeated."""
    front = to.scenes.aggregate(front=Min("position"))["front"] or 0
    for position, scene in enumerate(scenes, front - len(scenes)):
        scene.plan, scene.position = to, position
    work.save(*scenes)
    held = {clue.thing for clue in work.read(to.ready.filter(scene=None))}
    moving, repeats = [], []
    for thing in things:
        if thing.scene_id is None and thing.thing in held:
            repeats.append(thing)
        else:
            moving.append(thing)
            held |= set() if thing.scene_id else {thing.thing}
    work.delete(*repeats)
    _move_things(work, moving, to)


def _move_things(work: UnitOfWork, things: Sequence[ReadyThing], to: Plan) -> None:
    for thing in things:
        thing.plan = to
    work.save(*things)
