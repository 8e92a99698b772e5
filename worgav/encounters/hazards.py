"""Putting a hazard in an encounter, and changing or ending it."""

from typing import Any, TypedDict, Unpack

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Key, Name, OneLine
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows import names
from rules.steps import counted, signed
from rules.worgav import hazards as rule
from rules.worgav.bodies import check_grams
from rules.worgav.hazards import LETHALITY, LP50, HazardLayer
from worgav.encounters.fight import Fight, fight_in
from worgav.encounters.models import MOST_HAZARDS, MOST_ROUNDS, Hazard
from worgav.encounters.tables import ANCHORS, row_named

_DOSES = ("severity", "grams", "tnt", "intensity")


class Traits(TypedDict, total=False):
    layer: HazardLayer
    severity: int
    grams: float
    tnt: int
    intensity: float
    cut: int
    position: int
    radius: int
    speed: int
    spread: int
    missile: bool
    target: Key | None
    fuse: int
    rounds: int | None
    hidden: bool
    signal: OneLine


class HazardChanges(Traits, total=False):
    name: Name


@action("encounter.hazard", "Hazard added", Game.WORGAV)
def add_hazard(work: UnitOfWork, *, encounter: str, name: Name, **traits: Unpack[Traits]) -> Saved:
    """Add a zone that does harm in each Phase 1. It waits `fuse` rounds, and lasts for `rounds`.

    Give its damage in one way: as a `severity`, in `grams`, in kilograms of `tnt`, or as an
    `intensity` from the table of anchors. A `missile` flies at `speed` to its `target`, or to the
    first unit in its path. It strikes once, unless it is given `rounds`.
    """
    fight = fight_in(work, encounter)
    if len(fight.hazards) >= MOST_HAZARDS:
        raise Conflict(f"An encounter holds at most {MOST_HAZARDS} hazards at a time.")
    layer = traits.get("layer", HazardLayer.LETHAL)
    row = work.new(Hazard, encounter=fight.encounter)
    _write(fight, row, {**traits, "name": name, "layer": layer.value})
    fight.hazards.append(row)
    work.explain(f"{row}: {layer.label.lower()}, {dose_of(row)}. {course_of(row)}.")
    fight.save(f"Added {row} to {fight.encounter}", secret=row.hidden or not fight.encounter.round)
    return {"id": row.key}


@action("encounter.hazard_edit", "Hazard edited", Game.WORGAV)
def edit_hazard(
    work: UnitOfWork, *, hazard: str, values: HazardChanges, version: int | None = None
) -> Saved:
    """Change only the fields in `values`. Damage given in any way replaces the old damage."""
    fight, row = _find(work, hazard)
    work.expect(row, version)
    was_hidden = row.hidden
    _write(fight, row, dict(values))
    fight.save(f"Edited {row}", secret=(was_hidden and row.hidden) or not fight.encounter.round)
    return {"id": hazard}


@action("encounter.hazard_end", "Hazard revealed or ended", Game.WORGAV)
def end_hazard(work: UnitOfWork, *, hazard: str, reveal: bool = False) -> None:
    """End a hazard; or with `reveal`, show a hidden one to the players and leave it running."""
    fight, row = _find(work, hazard)
    row.hidden, row.over = row.hidden and not reveal, not reveal
    unseen = row.hidden or not fight.encounter.round
    fight.save(f"{'Revealed' if reveal else 'Ended'} {row}", secret=unseen)


def dose_of(hazard: Hazard) -> str:
    if hazard.tnt:
        return f"{hazard.tnt:,} kg of TNT"
    return f"{hazard.grams:g} g a round" if hazard.grams else f"HS {hazard.severity}"


def course_of(hazard: Hazard) -> str:
    """Where it is and what it is doing, as anybody who sees it can tell."""
    where = f"At {hazard.position:,} m"
    parts = {
        where if hazard.tnt else f"{where}, {hazard.radius:,} m each way": True,
        f"{'flying' if hazard.missile else 'moving'} at {signed(hazard.speed)} m/s": hazard.speed,
        f"waits {counted(hazard.fuse, 'round')}": hazard.fuse,
        f"lasts {counted(hazard.rounds or 0, 'round')}": hazard.rounds and not hazard.tnt,
    }
    return ", ".join(part for part, applies in parts.items() if applies)


def _find(work: UnitOfWork, hazard: str) -> tuple[Fight, Hazard]:
    found = work.find(Hazard, hazard)
    fight = Fight(work, found.encounter)
    if found not in fight.hazards:
        raise Conflict(f"{found} is already over.")
    return fight, fight.hazards[fight.hazards.index(found)]


def _write(fight: Fight, row: Hazard, values: dict[str, Any]) -> None:
    row.name = names.tidy(values.pop("name", row.name))
    row.signal = names.tidy(values.pop("signal", row.signal))
    if values.keys() & _DOSES:
        severity, grams, tnt, intensity = (values.pop(dose, None) for dose in _DOSES)
        row.severity = _severity(fight.work, row.name, severity, grams, tnt, intensity)
        row.grams, row.tnt = grams, tnt
    if "target" in values:
        row.target = fight.unit(key, "target") if (key := values.pop("target")) else None
        values["missile"] = values.get("missile", row.missile) or bool(row.target)
    for name, value in values.items():
        setattr(row, name, value)
    rule.check_cut(row.cut)
    if row.rounds is not None and not 1 <= row.rounds <= MOST_ROUNDS:
        raise Invalid(f"A hazard lasts 1 to {MOST_ROUNDS:,} rounds, or until ended.", "rounds")
    row.rounds = 1 if row.tnt or (row.rounds is None and row.missile) else row.rounds


def _severity(
    work: UnitOfWork,
    name: str,
    severity: int | None,
    grams: float | None,
    tnt: int | None,
    intensity: float | None,
) -> int:
    """Check that the damage is given in at most one way, and that it is valid."""
    if sum(dose is not None for dose in (severity, grams, tnt, intensity)) > 1:
        raise Invalid("Give only one of severity, grams, TNT and intensity.", "severity")
    if intensity is not None:
        severity = _anchored(work, name, intensity)
    rule.check_severity(severity := LP50 if severity is None else severity)
    rule.check_tnt(tnt)
    if grams is not None:
        check_grams(grams)
    return severity


def _anchored(work: UnitOfWork, name: str, intensity: float) -> int:
    table = ANCHORS.read(work)
    if (row := row_named(table, name)) is None:
        raise Invalid("First add this name to the table of Hazard Severity anchors.", "intensity")
    return rule.anchored(intensity, {hs: table.number(row, f"hs{hs}") for hs in LETHALITY})
