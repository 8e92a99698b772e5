"""All that the GM sees of an encounter, for the tracker's page and the API."""

from typing import TypedDict

from campaign.core.rows.keys import key_of
from rules.steps import signed
from rules.worgav.actions import Outcome
from rules.worgav.bodies import Vitality
from rules.worgav.combat import InitiativeMethod, Stance, Trial
from worgav.encounters.hazards import dose_of
from worgav.encounters.lineup import Lineup
from worgav.encounters.models import Fog, Hazard, Unit
from worgav.encounters.player import SeenHazard, Sighting, seen_hazard, sighting
from worgav.life.bodies.player import Burdened, burdened


class TrackedUnit(Sighting):
    # What the players call it, if not by its `name`.
    known_as: str
    version: int
    character: str | None
    played: bool
    fog: Fog
    in_view: bool
    state: Vitality
    stance: Stance
    body: Burdened
    speed: int
    initiative: Outcome | None
    up: bool
    acted: bool
    able: bool
    target: str | None
    target_name: str
    skill: str
    weapon: str
    momentum: int
    hype: int
    cut: int
    owes: list[Trial]
    may_rejoin: bool
    catastrophe: bool


class TrackedHazard(SeenHazard):
    id: str
    dose: str
    hidden: bool


class Tracker(TypedDict):
    id: str
    version: int
    name: str
    known_as: str
    method: InitiativeMethod
    opposed: bool
    own_dice: bool
    round: int
    phase: int
    ended: bool
    # What the next step does, and the rolls that it makes, in the order of their tapes.
    next: str
    rolls: list[str]
    # In the order of their turns.
    units: list[TrackedUnit]
    hazards: list[TrackedHazard]


def tracker(lineup: Lineup) -> Tracker:
    row, up = lineup.encounter, set(lineup.up())
    units = [*lineup.in_order(), *(unit for unit in lineup.units if not unit.outcome)]
    return {
        "id": row.key,
        "version": row.version,
        "name": row.name,
        "known_as": row.title,
        "method": InitiativeMethod(row.method),
        "opposed": row.opposed,
        "own_dice": row.own_dice,
        "round": row.round,
        "phase": row.phase,
        "ended": row.ended,
        "next": "" if row.ended else lineup.next_step(),
        "rolls": [] if row.ended else [str(due) for due in lineup.due()],
        "units": [_unit(unit, up=unit in up and not row.ended) for unit in units],
        "hazards": [_hazard(hazard) for hazard in lineup.hazards],
    }


def _unit(unit: Unit, *, up: bool) -> TrackedUnit:
    seen = sighting(unit)
    marks = {f"HYPE {signed(unit.hype)}": unit.hype, f"Disoriented {unit.cut}%": unit.cut}
    seen["marks"] += [mark for mark, shows in marks.items() if shows and unit.standing]
    return {
        **seen,
        "name": unit.body.name,
        "known_as": unit.known_as,
        "version": unit.version,
        "character": key_of(unit.champion_id) if unit.champion_id else None,
        "played": unit.played,
        "fog": Fog(unit.fog),
        "in_view": unit.in_view,
        "state": Vitality(unit.body.state),
        "stance": Stance(unit.stance),
        "body": burdened(unit.body.frame),
        "speed": unit.speed,
        "initiative": Outcome(unit.outcome) if unit.outcome else None,
        "up": up,
        "acted": unit.acted,
        "able": unit.able,
        "target": unit.target.key if unit.target else None,
        "target_name": str(unit.target or ""),
        "skill": unit.skill,
        "weapon": unit.weapon,
        "momentum": unit.momentum,
        "hype": unit.hype,
        "cut": unit.cut,
        "owes": [Trial(trial) for trial in unit.owed if unit.present],
        "may_rejoin": unit.may_rejoin,
        "catastrophe": unit.catastrophe and unit.present,
    }


def _hazard(hazard: Hazard) -> TrackedHazard:
    return {
        **seen_hazard(hazard),
        "id": hazard.key,
        "dose": dose_of(hazard),
        "hidden": hazard.hidden,
    }
