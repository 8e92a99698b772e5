"""What units are called. Players read a true name only if they know it already, or the GM says."""

import re
from collections.abc import Sequence
from secrets import SystemRandom

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows import names
from worgav.domains.models import Member
from worgav.encounters.fight import Fight
from worgav.encounters.models import MOST_UNITS, Fog, Unit
from worgav.life.bodies.models import Body

STRANGER = "Stranger"


def numbered(fight: Fight, name: str, count: int, fog: Fog, *, shown: bool = True) -> list[str]:
    """Unseen units get random numbers, so that meeting one does not tell how many there are.

    A name that is `shown` to the players must not depend on any that they cannot see.
    """
    # If a seen unit skipped the number of a hidden one, players would know that it is there.
    taken = {str(unit) for unit in fight.units if unit.in_view or fog is not Fog.SEEN}
    if not shown:
        taken = {unit.body.name for unit in fight.units}
    if count == 1 and name not in taken:
        return [name]
    numbers = list(range(1, 1_000) if fog is Fog.SEEN else range(MOST_UNITS + 1, 1_000))
    if fog is not Fog.SEEN:
        SystemRandom().shuffle(numbers)
    return [each for n in numbers if (each := f"{name} {n}") not in taken][:count]


def home_domains(fight: Fight, joining: Sequence[Unit] = ()) -> list[str]:
    """The domains of the party in this fight, whose people and things they know by name."""
    party = [unit.champion_id for unit in (*fight.units, *joining) if unit.played]
    return list(Member.objects.filter(champion__in=party).values_list("domain", flat=True))


def disguise(fight: Fight, joining: Sequence[Unit], known_as: str, fog: Fog) -> None:
    """Of the Champions who are `joining`, name the NPCs for the players."""
    npcs = [unit for unit in joining if not unit.played]
    if npcs and not known_as:
        comrades = Member.objects.filter(domain__in=home_domains(fight, joining))
        known = set(comrades.values_list("champion", flat=True))
        npcs = [unit for unit in npcs if unit.champion_id not in known]
    for unit, name in zip(npcs, numbered(fight, known_as or STRANGER, len(npcs), fog), strict=True):
        unit.known_as = name


def rename(fight: Fight, unit: Unit, name: str, known_as: str) -> None:
    """The lines that the players have been told take the new name too."""
    name, was = names.tidy(name), str(unit)
    if not name:
        raise Invalid("A unit needs a name.", "name")
    if unit.champion_id and name != unit.body.name:
        raise Invalid("This name comes from a character. Rename them on their own page.", "name")
    # Longest first, so that renaming "Raider" leaves "Raider 2" alone.
    in_view = {was, *(str(each) for each in fight.units if each.in_view)}
    any_name = "|".join(map(re.escape, sorted(in_view, key=len, reverse=True)))
    unit.body.name, unit.known_as = name, names.tidy(known_as)
    # Leave the lines alone for an unseen unit: they may be about a seen one of the same name.
    if unit.in_view and str(unit) != was:
        whole = re.compile(rf"(?<!\w)(?:{any_name})(?!\w)")
        fight.encounter.told = [
            whole.sub(lambda found: str(unit) if found[0] == was else found[0], line)
            for line in fight.encounter.told
        ]


def follow_renames(work: UnitOfWork) -> None:
    """A body in an encounter keeps its character's name."""
    renamed = {}
    for row in work.written:
        if isinstance(row, Character):
            touch = work.touches[row.id]
            if touch.before and touch.after and touch.before["name"] != touch.after["name"]:
                renamed[row.id] = touch.after["name"]
    if renamed:
        bodies = list(Body.objects.filter(champion__in=renamed, engaged=True))
        for body in bodies:
            body.name = renamed[body.champion_id or ""]
        work.save(*bodies)
