"""Holding things ready in a plan, and ticking them off."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict

from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import add_row
from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.core.subjects.models import Subject
from campaign.world.knowledge.kinds import excerpt
from campaign.world.knowledge.lists import SECRETS
from campaign.world.merging.services import BEFORE_MERGING_ANY, AnyMerge
from campaign.world.pages.lists import PAGES
from campaign.world.plans.kinds import items_of, kinds_of, rows_by_key
from campaign.world.plans.models import MOST_READY, PlannedScene, ReadyThing
from campaign.world.plans.playing import plan_to_fill
from campaign.world.plans.shared_kinds import PAGE
from rules.steps import listed

# Every secret is on a page. A clue that is about nothing in particular goes on this one.
CLUES_PAGE = "Clues"


class Readied(TypedDict):
    ids: list[str]


@action("plan.ready", "Made ready in a plan")
def make_ready(
    work: UnitOfWork,
    *,
    plan: Key,
    scene: Annotated[Key | None, Ask(help="Without one, they join the plan's clues.")] = None,
    things: Annotated[
        Sequence[Key],
        Ask(
            help="Ids of secrets, pictures, pages, quests, clocks, random tables, fights, "
            "scripted events or encounters."
        ),
    ] = (),
    text: Annotated[str, Ask(help="A new secret, to be made and held ready too.")] = "",
    about: Annotated[
        Key | None, Ask(help=f"The new secret's subject. By default, the page “{CLUES_PAGE}”.")
    ] = None,
) -> Readied:
    """Hold things ready for a scene, or for any scene."""
    row = plan_to_fill(work, plan)
    where = work.find(PlannedScene, scene, "scene") if scene else None
    if where and where.plan_id != row.id:
        raise Invalid("That scene is in another plan.", "scene")
    keys = [*things, _new_secret(work, text, about)] if text.strip() else list(things)
    if not keys:
        raise Invalid("Write a new secret, or tick something to add.", "text")
    found = {
        key: (kind, thing)
        for kind in kinds_of(work.campaign)
        for key, thing in rows_by_key(work.campaign, kind, keys).items()
    }
    if found.keys() != set(keys):
        raise Invalid("This campaign has no such thing to hold ready.", "things")
    work.read(thing for _, thing in found.values())
    held = {ready.thing: ready for ready in row.ready.filter(scene=where)}
    new = {
        key: work.new(ReadyThing, plan=row, scene=where, kind=found[key][0].name, thing=key)
        for key in dict.fromkeys(keys)
        if key not in held
    }
    if new and len(held) + len(new) > MOST_READY:
        raise Invalid(f"One list holds at most {MOST_READY} things ready.", "things")
    work.read(held[key] for key in keys if key in held)
    work.save(*new.values())
    titles = [f"“{excerpt(kind.title(thing), 60)}”" for kind, thing in found.values()]
    purpose = f"“{where}”" if where else "any scene"
    work.say(f"Ready for {purpose}: {listed(titles, most=3)}", secret=True)
    return {"ids": [(held | new)[key].key for key in dict.fromkeys(keys)]}


def _new_secret(work: UnitOfWork, text: str, about: str | None) -> str:
    if about:
        work.find(Subject, about, "about")
    elif page := PAGE.rows(work.campaign).filter(folded=names.fold(CLUES_PAGE)).first():
        about = page.key
    else:
        about = _added(work, PAGES.slug, name=CLUES_PAGE)
    return _added(work, SECRETS.slug, subject=about, text=text)


def _added(work: UnitOfWork, slug: str, **values: Any) -> str:
    saved = add_row.service(work, slug=slug, values=values)
    assert saved
    return str(saved["id"])


@action("plan.tick", "Ticked off in a plan")
def tick_off(
    work: UnitOfWork,
    *,
    ready: Key,
    ticked: Annotated[bool, Ask(help="False takes the tick away.")] = True,
) -> None:
    """Count a thing as used, so that it does not carry over. This reveals nothing."""
    row = work.find(ReadyThing, ready)
    row.ticked = ticked
    work.save(row)
    work.say(f"{'Ticked off' if ticked else 'Took the tick off'} {_named(work, row)}", secret=True)


@action("plan.unready", "Taken out of a plan")
def take_out(work: UnitOfWork, *, ready: Key) -> None:
    """Take a thing out of the plan. The thing itself stays."""
    row = work.find(ReadyThing, ready)
    work.say(f"Took {_named(work, row)} out of the plan", secret=True)
    work.delete(row)


def _named(work: UnitOfWork, ready: ReadyThing) -> str:
    titles = (f"“{excerpt(item.title, 60)}”" for item in items_of(work.campaign, [ready]))
    return next(titles, "something that has gone")


@BEFORE_MERGING_ANY.add
def follow_merged_page(work: UnitOfWork, merge: AnyMerge[Any]) -> None:
    either = ReadyThing.objects.filter(
        campaign=work.campaign, thing__in=[merge.duplicate.key, merge.kept.key]
    )
    taken = {(row.plan_id, row.scene_id) for row in either if row.thing == merge.kept.key}
    moving = [row for row in either if row.thing != merge.kept.key]
    work.delete(*(row for row in moving if (row.plan_id, row.scene_id) in taken))
    moving = [row for row in moving if (row.plan_id, row.scene_id) not in taken]
    for row in moving:
        row.thing = merge.kept.key
    work.save(*moving)
