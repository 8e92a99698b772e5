from collections.abc import Sequence
from typing import Annotated

from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location
from campaign.world.scene.models import MOST_PRESENT, Absence, Presence, Scene
from rules.steps import listed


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
) -> None:
    """Bring some of the cast or of the party into the scene, or take them out of it."""
    members = work.find_all(CastMember, cast, "cast", live=present)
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
    work.say(f"{'Into' if present else 'Out of'} the scene: {_named([*who, *members])}")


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
