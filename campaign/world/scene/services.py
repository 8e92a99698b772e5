from collections.abc import Sequence
from typing import Annotated

from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import add_row
from campaign.core.refusals import Invalid
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import first
from campaign.world.cast.lists import INDIVIDUALS
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location
from campaign.world.scene.models import MOST_PRESENT, Absence, Presence, Scene
from rules.steps import listed

MOST_MADE_UP = 10


@action("scene.set", "Scene set")
def set_scene(
    work: UnitOfWork,
    *,
    location: Annotated[Key | None, Ask("Move to", among=Location, needed=True)] = None,
    cast: Sequence[Key] = (),
    keep: Annotated[bool, Ask("Bring everyone here along")] = False,
) -> None:
    """Move to a place, or to none, with these of the cast. `keep` brings along those present."""
    place = work.find(Location, location, "location") if location else None
    members = work.find_all(CastMember, cast, "cast")
    scene = Scene.objects.filter(campaign=work.campaign).first() or work.new(Scene)
    scene.location = place
    work.save(scene)
    if not keep:
        work.delete(*Presence.objects.filter(campaign=work.campaign).exclude(member__in=members))
    _enter(work, members)
    where = f"The scene is {place}" if place else "The scene has no place"
    work.say(f"{where}, with {_named(members)}" if members else where)


@action("scene.presence", "Entered or left the scene")
def set_presence(
    work: UnitOfWork,
    *,
    cast: Annotated[Sequence[Key], Ask("Bring in", among=CastMember, needed=True)] = (),
    characters: Sequence[Key] = (),
    present: bool = True,
    newcomers: Sequence[Name] = (),
) -> None:
    """Bring some of the cast or of the party into the scene, or take them out of it.

    Each of `newcomers` is the name of a new Individual, who belongs to the scene's place.
    """
    if newcomers and not present:
        raise Invalid("A new Individual can only come into the scene.", "newcomers")
    members = work.find_all(CastMember, cast, "cast", live=present)
    made = make_up(work, newcomers, "newcomers")
    members += made
    who = work.find_all(Character, characters, "characters")
    if not (members or who):
        raise Invalid("Name at least one of the cast or the party.", "cast")
    away = work.read(Absence.objects.filter(character__in=who))
    if present:
        _enter(work, members)
        work.delete(*away)
    else:
        work.delete(*Presence.objects.filter(member__in=members))
        gone = {row.character_id for row in away}
        work.save(*(work.new(Absence, character=each) for each in who if each.id not in gone))
    moved = f"{'Into' if present else 'Out of'} the scene: {_named([*who, *members])}"
    work.say(f"{moved}. Added {_named(made)} to the cast" if made else moved)


def make_up(work: UnitOfWork, names: Sequence[str], field: str) -> list[CastMember]:
    """Add an Individual of each name, at the scene's place and in the scene."""
    if not names:
        return []
    if len(names) > MOST_MADE_UP:
        raise Invalid(f"Make up at most {MOST_MADE_UP} people at a time.", field)
    scene = first(work.read(Scene.objects.filter(campaign=work.campaign, location__archived=False)))
    home = {"location": key_of(scene.location_id)} if scene and scene.location_id else {}
    try:
        added = [
            add_row.service(work, slug=INDIVIDUALS.slug, values={"name": name, **home})
            for name in names
        ]
        members = work.find_all(CastMember, [each["id"] for each in added if each], field)
        _enter(work, members)
    except Invalid as refusal:
        raise Invalid(refusal.message, field) from refusal
    return members


def _enter(work: UnitOfWork, members: Sequence[CastMember]) -> None:
    rows = Presence.objects.filter(campaign=work.campaign, member__archived=False)
    there = {row.member_id: row for row in rows}
    work.read(there[member.id] for member in members if member.id in there)
    new = [member for member in members if member.id not in there]
    if new and len(there) + len(new) > MOST_PRESENT:
        raise Invalid(f"A scene holds at most {MOST_PRESENT} of the cast.", "cast")
    work.save(*(work.new(Presence, member=member) for member in new))


def _named(rows: Sequence[CastMember | Character]) -> str:
    return listed([row.name for row in rows], most=5)
