"""Putting a hazard in an encounter, and changing or ending it."""

from collections.abc import Mapping
from typing import Any

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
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


@action("encounter.hazard", "Hazard added", Game.WORGAV)
def add_hazard(
    work: UnitOfWork,
    *,
    encounter: str,
    name: str,
    layer: HazardLayer = HazardLayer.LETHAL,
    severity: int | None = None,
    grams: float | None = None,
    tnt: int | None = None,
    intensity: float | None = None,
    cut: int = 50,
    position: int = 0,
    radius: int = 5,
    speed: int = 0,
    spread: int = 0,
    missile: bool = False,
    target: str | None = None,
    fuse: int = 0,
    rounds: int | None = None,
    hidden: bool = False,
    signal: str = "",
) -> Saved:
    """A zone that harms in each Phase 1, after `fuse` rounds and for `rounds` of them.

    Its dose is a `severity`, `grams`, kilograms of `tnt`, or an `intensity` on its name's anchors.
    A `missile` flies at `speed` to its `target`, or to the first unit in its path. It strikes
    once, unless it is given `rounds`.
    """
    fight = fight_in(work, encounter)
    if len(fight.hazards) >= MOST_HAZARDS:
        raise Conflict(f"An encounter holds at most {MOST_HAZARDS} hazards at a time.")
    severity = _severity(work, name, severity, grams, tnt, intensity)
    rule.check_cut(cut)
    _check_rounds(rounds)
    hazard = work.new(
        Hazard,
        encounter=fight.encounter,
        name=names.tidy(name),
        layer=layer.value,
        severity=severity,
        grams=grams,
        tnt=tnt,
        cut=cut,
        position=position,
        radius=radius,
        speed=speed,
        spread=spread,
        missile=missile or bool(target),
        target=fight.unit(target, "target") if target else None,
        fuse=fuse,
        rounds=1 if tnt or (rounds is None and (missile or target)) else rounds,
        hidden=hidden,
        signal=names.tidy(signal),
    )
    fight.hazards.append(hazard)
    work.explain(f"{hazard}: {layer.label.lower()}, {dose_of(hazard)}. {course_of(hazard)}.")
    fight.save(f"Added {hazard} to {fight.encounter}", secret=hidden or not fight.encounter.round)
    return {"id": hazard.key}


@action("encounter.hazard_edit", "Hazard edited", Game.WORGAV)
def edit_hazard(
    work: UnitOfWork, *, hazard: str, values: Mapping[str, Any], version: int | None = None
) -> Saved:
    """Write the fields in `values`, and no others. A new dose replaces the old, of any kind."""
    fight, row = _find(work, hazard)
    work.expect(row, version)
    was_hidden, rest = row.hidden, dict(values)
    row.name = names.tidy(rest.pop("name", row.name))
    row.signal = names.tidy(rest.pop("signal", row.signal))
    if rest.keys() & _DOSES:
        severity, grams, tnt, intensity = (rest.pop(dose, None) for dose in _DOSES)
        row.severity = _severity(work, row.name, severity, grams, tnt, intensity)
        row.grams, row.tnt = grams, tnt
    if "target" in rest:
        row.target = fight.unit(key, "target") if (key := rest.pop("target")) else None
        rest["missile"] = rest.get("missile", row.missile) or bool(row.target)
    for name, value in rest.items():
        setattr(row, name, value)
    _check_rounds(row.rounds)
    row.rounds = 1 if row.tnt or (row.rounds is None and row.missile) else row.rounds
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


def _check_rounds(rounds: int | None) -> None:
    if rounds is not None and not 1 <= rounds <= MOST_ROUNDS:
        raise Invalid(f"A hazard lasts 1 to {MOST_ROUNDS:,} rounds, or until ended.", "rounds")


def _severity(
    work: UnitOfWork,
    name: str,
    severity: int | None,
    grams: float | None,
    tnt: int | None,
    intensity: float | None,
) -> int:
    """Check that there is at most one dose, and that it is sound."""
    if sum(dose is not None for dose in (severity, grams, tnt, intensity)) > 1:
        raise Invalid("A hazard has one dose: a severity, grams, TNT or an intensity.", "severity")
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
        raise Invalid("The table of Hazard Severity anchors has no row of this name.", "intensity")
    return rule.anchored(intensity, {hs: table.number(row, f"hs{hs}") for hs in LETHALITY})
