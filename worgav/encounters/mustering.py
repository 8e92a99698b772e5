"""Opening an encounter, and putting units and hazards in it."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, replace
from typing import Any, TypedDict, Unpack

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import AFTER_ACTION, action
from campaign.core.journal.arguments import Key, Name, Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import AFTER_EDIT, Saved
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows import names
from rules.steps import Illegal, listed
from rules.worgav import hazards
from rules.worgav.abilities import Abilities, Ability, check_limits
from rules.worgav.bodies import BaseMode, Build, Vitality
from rules.worgav.combat import InitiativeMethod, Stance, check_momentum
from rules.worgav.domains import Condition, HoldingKind
from rules.worgav.skills import check_level
from worgav.champions.queries import skills_of
from worgav.champions.services import find_champions
from worgav.domains.models import USUAL_SCORE, Holding
from worgav.encounters import naming
from worgav.encounters.attacks import Arms, arm
from worgav.encounters.fight import Fight, fight_in, fight_of
from worgav.encounters.lineup import named
from worgav.encounters.models import (
    INITIATIVE,
    MOST_UNITS,
    USUAL_TITLE,
    Allegiance,
    Encounter,
    Fog,
    Unit,
)
from worgav.encounters.rounds import carry_on
from worgav.life.bodies.keeping import free_bodies, reshape
from worgav.life.bodies.models import Body

_BUILDS = dict(zip(HoldingKind, (Build.PERSON, Build.STRUCTURE, Build.MACHINE), strict=True))
_PLAIN = ("side", "fog", "position", "speed", "momentum", "stunned", "tnt")

AFTER_EDIT.add(naming.tell_new_name)
AFTER_ACTION.add(naming.follow_renames)
AFTER_ACTION.add(naming.remember_names)


class Mustered(TypedDict):
    ids: list[str]


class EncounterChanges(TypedDict, total=False):
    name: Name
    known_as: Name
    method: InitiativeMethod
    opposed: bool
    own_dice: bool


class UnitChanges(Arms, total=False):
    name: Name
    known_as: Name
    abilities: Sequence[int]
    level: int
    mass: float
    fragility: int
    tnt: int | None
    side: Allegiance
    fog: Fog
    position: int
    speed: int
    target: Key | None
    stance: Stance
    state: Vitality
    momentum: int
    stunned: bool


@action("encounter.open", "Encounter prepared", Game.WORGAV)
def open_encounter(
    work: UnitOfWork,
    *,
    name: Name,
    known_as: Name = "",
    champions: Sequence[Key] = (),
    method: InitiativeMethod = InitiativeMethod.OUTCOME,
    opposed: bool = False,
    own_dice: bool = False,
) -> Saved:
    """Prepare an encounter, with these `champions` in it. Players learn of it in round 1.

    They read `known_as`, or "A fight", and never `name`. `opposed` is the optional defense.
    With `own_dice`, every roll that is owed waits to be typed.
    """
    how = {"method": method.value, "opposed": opposed, "own_dice": own_dice}
    title = names.tidy(known_as) or USUAL_TITLE
    fight = Fight(work, work.create(Encounter, name=names.tidy(name), known_as=title, **how))
    units = _champions(fight, champions, Allegiance.ALLY)
    naming.disguise(fight, units, "", Fog.SEEN)
    _join(fight, units)
    fight.save(f"Prepared {fight.encounter}", secret=True)
    return {"id": fight.encounter.key}


@action("encounter.edit", "Encounter edited", Game.WORGAV)
def edit_encounter(
    work: UnitOfWork, *, encounter: str, values: EncounterChanges, version: int | None = None
) -> Saved:
    """Change only the fields in `values`. A new `name` never reaches the players."""
    row = work.find(Encounter, encounter)
    work.expect(row, version)
    method = InitiativeMethod(values.get("method", row.method))
    if method != row.method and row.phase != INITIATIVE:
        raise Conflict("The initiative method can change only between rounds.", "method")
    title = row.title
    row.name = names.tidy(values.get("name", row.name))
    row.known_as = names.tidy(values.get("known_as", title)) or USUAL_TITLE
    row.method, row.opposed = method.value, values.get("opposed", row.opposed)
    row.own_dice = values.get("own_dice", row.own_dice)
    work.save(row)
    work.say(f"Edited {row}", secret=not row.round or row.title == title)
    return {"id": encounter}


@action("encounter.units", "Units added", Game.WORGAV)
def add_units(
    work: UnitOfWork,
    *,
    encounter: str,
    champions: Sequence[Key] = (),
    holding: Omittable[Key] = None,
    name: Name = "",
    known_as: Name = "",
    count: Omittable[int] = None,
    side: Allegiance = Allegiance.FOE,
    fog: Fog = Fog.SEEN,
    position: int = 0,
    speed: int = 0,
    build: Omittable[Build] = None,
    base_mode: BaseMode = BaseMode.NORMAL,
    mass: Omittable[float] = None,
    fragility: Omittable[int] = None,
    abilities: Omittable[Sequence[int]] = None,
    level: Omittable[int] = None,
    tnt: int | None = None,
    **arms: Unpack[Arms],
) -> Mustered:
    """Add `champions`, a domain's `holding`, or `count` new units with this `name`.

    `abilities` is C, D, E, I, L and P, or one score for all six. Only a person has a usual `mass`.
    Players read `known_as` in place of the name. By default a Champion has its known name. Without
    one, an NPC or a holding from outside their domains is a "Stranger", or is called by its build.
    """
    fight, name, known_as = fight_in(work, encounter), names.tidy(name), names.tidy(known_as)
    if bool(champions) + bool(holding) + bool(name) != 1:
        raise Invalid("Give a name, or choose Champions or a holding: one of the three.", "name")
    hazards.check_tnt(tnt)
    if champions:
        units = _champions(fight, champions, side)
        naming.disguise(fight, units, known_as, fog)
    else:
        held = _holding(work, holding, count) if holding else None
        build = build or (_BUILDS[HoldingKind(held.kind)] if held else Build.PERSON)
        if mass is None and build is not Build.PERSON:
            raise Invalid("Give its mass, which decides how much damage it can take.", "mass")
        check_level(level := (held.level if held else 0) if level is None else level)
        traits = {"scores": _scores(abilities, held), "level": level, "holding": held}
        traits |= {"acts": build in (Build.PERSON, Build.DRONE), "skill": "Rifle Shot"}
        form = {"fragility": build.fragility, "base": "" if build == "person" else base_mode.value}
        count = (held.count if held else 1) if count is None else count
        if count < 1:
            raise Invalid("Add at least one.", "count")
        _check_room(fight, count, "count")
        if held and not known_as and held.domain_id not in naming.home_domains(fight):
            known_as = naming.STRANGER if build is Build.PERSON else build.label
        true = naming.numbered(fight, held.name if held else name, count, fog, shown=not known_as)
        masks = naming.numbered(fight, known_as, count, fog) if known_as else [""] * count
        traits |= {"side": side.value}
        units = [
            work.new(Unit, body=work.new(Body, name=each, **form), known_as=mask, **traits)
            for each, mask in zip(true, masks, strict=True)
        ]
    _join(fight, units)
    for unit in units:
        unit.fog, unit.position, unit.speed, unit.tnt = fog.value, position, speed, tnt
        reshape(unit.body, mass, fragility)
        if unit.holding and unit.holding.condition != Condition.SOUND:
            unit.body.real = unit.body.mass // 4
            if unit.holding.condition == Condition.DISABLED:
                unit.body.state = Vitality.DOWN.value
        arm(fight, unit, arms)
    work.explain(f"{named(units)}: {side}, {fog}, at {position:,} m.")
    if masked := [unit.body.name for unit in units if unit.known_as]:
        work.explain(f"The players will not see the name {listed(masked, most=2)}.")
    unseen = not (fight.encounter.round and any(unit.in_view for unit in units))
    fight.save(f"Added {named(units)} to {fight.encounter}", secret=unseen)
    return {"ids": [unit.key for unit in units]}


@action("encounter.unit", "Unit edited", Game.WORGAV)
def edit_unit(
    work: UnitOfWork, *, unit: str, values: UnitChanges, version: int | None = None
) -> Saved:
    """Change only the fields in `values`. A `stance` of `gone` takes the unit out."""
    fight, row = fight_of(work, unit)
    work.expect(row, version)
    was_seen = row.in_view
    check_momentum(values.get("momentum", 0))
    naming.rename(
        fight, row, values.get("name", row.body.name), values.get("known_as", row.known_as)
    )
    _retrain(row, values)
    for name, value in values.items():
        if name in _PLAIN:
            setattr(row, name, value)
    if "target" in values:
        row.target = fight.unit(values["target"], "target") if values["target"] else None
        if row.target is row:
            raise Invalid("A unit cannot be its own target.", "target")
    if "stance" in values:
        row.take(Stance(values["stance"]))
    if values.get("state", row.body.state) != row.body.state:
        frame = replace(row.body.frame, state=Vitality(values["state"]))
        if frame.harm.real >= frame.mass:
            raise Conflict("It has too much real damage to recover. Undo the hit instead.", "state")
        fight.become(row, frame)
    reshape(row.body, values.get("mass"), values.get("fragility"))
    arm(fight, row, values)
    unseen = not (fight.encounter.round and (was_seen or row.in_view))
    if not unseen:
        # An edit rolls nothing.
        fight.typed = True
        carry_on(fight)
    fight.save(f"Edited {row}", secret=unseen)
    return {"id": unit}


def _retrain(unit: Unit, values: Mapping[str, Any]) -> None:
    for field in ("abilities", "level"):
        if field in values and unit.champion_id:
            raise Invalid("A Champion's abilities and levels are on their sheet.", field)
    if "abilities" in values:
        unit.scores = _scores(values["abilities"], unit.holding)
    unit.level = values.get("level", unit.level)
    check_level(unit.level)


def _join(fight: Fight, units: list[Unit]) -> None:
    _check_room(fight, len(units), "champions")
    for unit in units:
        unit.encounter, unit.body.engaged = fight.encounter, True
    fight.units += units


def _check_room(fight: Fight, count: int, field: str) -> None:
    if len(fight.units) + count > MOST_UNITS:
        raise Invalid(f"An encounter holds at most {MOST_UNITS} units.", field)


def _champions(fight: Fight, keys: Sequence[str], side: Allegiance) -> list[Unit]:
    """Players' Champions are always allies. Each unit starts with its best attack."""
    work = fight.work
    sheets = find_champions(work, keys, "champions")
    known = skills_of([sheet.character_id for sheet in sheets]).filter(attack=True)
    best = {row.character_id: row.name for row in sorted(known, key=lambda r: len(r.abilities))}
    return [
        work.new(
            Unit,
            body=body,
            champion=sheet.character,
            played=not sheet.character.npc,
            side=(side if sheet.character.npc else Allegiance.ALLY).value,
            skill=best.get(sheet.character_id, "Melee Strike"),
        )
        for sheet, body in zip(sheets, free_bodies(work, sheets, "champions"), strict=True)
    ]


def _holding(work: UnitOfWork, key: str, count: int | None) -> Holding:
    holding = work.find(Holding, key, "holding")
    if Unit.objects.filter(holding=holding, encounter__ended=False).exists():
        raise Conflict(f"{holding} is already in an encounter.", "holding")
    if count and count > holding.count:
        raise Invalid(f"{holding} has a count of only {holding.count:,}.", "count")
    return holding


def _scores(given: Sequence[int] | None, holding: Holding | None) -> list[int]:
    if not given:
        return list(astuple(holding.abilities)) if holding else [USUAL_SCORE] * len(Ability)
    if len(given) not in (1, len(Ability)):
        raise Invalid("Give one score for all six abilities, or a score for each.", "abilities")
    scores = list(given) * (len(Ability) // len(given))
    try:
        check_limits(Abilities(*scores), npc=True)
    except Illegal as broken:
        raise Invalid(broken.message, "abilities") from broken
    return scores
