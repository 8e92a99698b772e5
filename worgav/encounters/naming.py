"""What units are called. Players read a true name only if they know it already, or the GM says."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from secrets import SystemRandom

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Edit
from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.core.subjects.models import PROFILE
from campaign.world.knowledge.names import first_names, known_names, names_held, safest
from campaign.world.knowledge.naming import mention, names_told
from worgav.domains.models import Member
from worgav.encounters.fight import Fight
from worgav.encounters.lineup import lineups
from worgav.encounters.models import MOST_UNITS, Encounter, Fog, Unit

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
    """Name the Champions who are `joining`. `known_as` is for the NPCs among them."""
    party = [unit for unit in (*fight.units, *joining) if unit.played]
    # Those of the party who are here already may be strangers to the newcomers.
    present = [unit for unit in party if unit not in joining and not unit.known_as]
    usual = _usual_names(fight, joining, [*joining, *present])
    for unit in present:
        _call(fight, unit, usual[unit])
    groups = defaultdict(list)
    for unit in joining:
        groups[usual[unit] if unit.played else known_as or usual[unit]].append(unit)
    for name, units in groups.items():
        if [name] != [unit.body.name for unit in units] or (known_as and not units[0].played):
            for unit, mask in zip(units, numbered(fight, name, len(units), fog), strict=True):
                unit.known_as = mask


def _usual_names(fight: Fight, joining: Sequence[Unit], units: Sequence[Unit]) -> dict[Unit, str]:
    """The whole party reads one name for a unit, so it is the one that gives away the least."""
    readers = _readers([*fight.units, *joining])
    subjects = {unit: unit.champion_id for unit in units if unit.champion_id}
    comrades = Member.objects.filter(domain__in=home_domains(fight, joining))
    familiar = {*readers, *comrades.values_list("champion", flat=True)}
    held = names_held([(who, subject) for who in readers for subject in subjects.values()])
    first = first_names(list(subjects.values()))
    usual = {}
    for unit, subject in subjects.items():
        disguised = first[subject] != unit.body.name
        unmet = first[subject] if disguised or subject in familiar else STRANGER
        called = [held.get((who, subject), unmet) for who in readers - {subject}]
        usual[unit] = safest(called or [unmet], unit.body.name, first[subject])
    return usual


def _readers(units: Iterable[Unit]) -> set[str]:
    return {unit.champion_id for unit in units if unit.played and unit.champion_id}


def _call(fight: Fight, unit: Unit, name: str) -> None:
    if name != str(unit):
        rename(fight, unit, unit.body.name, "" if name == unit.body.name else name)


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
    """A body in a fight takes its character's new name. Players read that once they are told."""
    renamed = {
        new.id: new.name
        for old, new in work.changes.values()
        if isinstance(old, Character) and isinstance(new, Character) and old.name != new.name
    }
    told = names_told(work)
    for fight, unit, subject in _units_of(work, {*renamed, *(subject for _, subject in told)}):
        shown, unit.body.name = str(unit), renamed.get(subject, unit.body.name)
        if subject in renamed:
            unit.known_as = "" if shown == unit.body.name else shown
        pairs = [(who, subject) for who in _readers(fight.units) - {subject}]
        # Any other name is one that the GM gave it for this fight.
        if any(told[pair][0] == shown for pair in pairs if pair in told):
            held = names_held(pairs)
            called = [told[p][1] if p in told else held.get(p, shown) for p in pairs]
            _call(fight, unit, safest(called, unit.body.name, first_names([subject])[subject]))
        work.save(unit, unit.body, fight.encounter)


def remember_names(work: UnitOfWork) -> None:
    """A character seen under the name that a reader has for them goes into that reader's wiki."""
    encounters = {
        new.encounter_id if isinstance(new, Unit) else new.id
        for old, new in work.changes.values()
        if isinstance(new, Encounter | Unit) and _showing(new) not in (None, _showing(old))
    }
    if not encounters:
        return
    running = Encounter.objects.filter(id__in=encounters, ended=False, round__gt=0)
    for lineup in lineups(list(running)):
        shown = {
            (reader, unit.champion_id): str(unit)
            for reader in _readers(lineup.units)
            for unit in lineup.units
            if unit.champion_id and unit.in_view
        }
        # A name that the GM made up for this fight must not lead them to the subject.
        mention(work, [pair for pair, name in known_names(shown).items() if name == shown[pair]])


def _showing(row: object) -> object:
    """What decides whether players read a name there."""
    if isinstance(row, Unit):
        return row.champion_id and (row.known_as, row.in_view, row.played)
    return isinstance(row, Encounter) and row.round > 0


def tell_new_name(work: UnitOfWork, edit: Edit) -> None:
    """Players may know a character from nothing but the fight that they are in."""
    if not (isinstance(edit.row, Character) and isinstance(edit.old, Character)):
        return
    if edit.answers["tell"]:
        disguise_was = edit.old.known_as
        if work.has_written(profile := PROFILE.id_for(edit.row.id)):
            disguise_was = getattr(work.changes[profile][0], "known_as", "")
        new = {disguise_was: edit.row.known_as or edit.row.name, edit.old.name: edit.row.name}
        for fight, unit, _ in _units_of(work, [edit.row.id]):
            if name := new.get(str(unit)):
                rename(fight, unit, unit.body.name, name)
                work.save(unit, fight.encounter)


def _units_of(work: UnitOfWork, characters: Collection[str]) -> Iterator[tuple[Fight, Unit, str]]:
    """Each of their units in a fight that has not ended, with the id of its character."""
    theirs = Unit.objects.filter(champion__in=characters).values("encounter")
    for encounter in Encounter.objects.filter(id__in=theirs, ended=False) if characters else ():
        fight = Fight(work, encounter)
        for unit in fight.units:
            if unit.champion_id and unit.champion_id in characters:
                yield fight, unit, unit.champion_id
