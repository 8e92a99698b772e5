"""What players can see of an encounter."""

from collections.abc import Sequence
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import Tab
from campaign.core.rows.names import searchable
from campaign.core.rows.prepared import prepared
from rules.worgav.combat import Stance, Trial
from rules.worgav.hazards import HazardLayer
from worgav.encounters.hazards import course_of
from worgav.encounters.lineup import Lineup, lineups
from worgav.encounters.models import PLAYERS, Allegiance, Encounter, Hazard, Unit
from worgav.encounters.queries import in_play
from worgav.life.bodies.models import Body
from worgav.sections import section


class Sighting(TypedDict):
    """What anybody can see of a unit. Its position is the only number."""

    id: str
    name: str
    side: Allegiance
    looks: str
    position: int
    present: bool
    marks: list[str]


class SeenHazard(TypedDict):
    name: str
    layer: str
    course: str


class Battlefield(TypedDict):
    name: str
    round: int
    # Those of the party whose turn it is.
    up: list[str]
    units: list[Sighting]
    hazards: list[SeenHazard]
    # Newest first.
    told: list[str]


class OwnFight(Battlefield):
    unit: str
    your_turn: bool
    owes: list[Trial]
    may_rejoin: bool
    momentum: int
    hype: int
    # The percentage of range that disorientation has taken.
    cut: int
    last_roll: str


def sighting(unit: Unit) -> Sighting:
    marks = {
        Stance(unit.stance).label: unit.stance != Stance.FIGHTING,
        "Stunned": unit.stunned,
    }
    return {
        "id": unit.key,
        "name": str(unit),
        "side": Allegiance(unit.side),
        "looks": unit.body.frame.looks,
        "position": unit.position,
        "present": unit.present,
        "marks": [mark for mark, shows in marks.items() if shows and unit.standing],
    }


def seen_hazard(hazard: Hazard) -> SeenHazard:
    layer = HazardLayer(hazard.layer).label
    return {"name": hazard.name, "layer": layer, "course": course_of(hazard)}


@prepared
def _fought_by(campaign: Campaign, characters: Sequence[str]) -> QuerySet[Encounter]:
    theirs = in_play().filter(champion__in=characters).values("encounter")
    return Encounter.objects.filter(campaign=campaign, id__in=theirs)


def _calls(name: str, fight: OwnFight) -> str:
    if fight["owes"]:
        return f"{name} must roll"
    return f"{name}'s turn" if fight["your_turn"] else "A fight is on"


@section(
    "encounter",
    "encounters/fight.html",
    watches=(Encounter, Unit, Hazard, Body),
    order=1,
    tab=Tab.NOW,
    calls=_calls,
)
def fights(campaign: Campaign, characters: Sequence[str]) -> dict[str, OwnFight | None]:
    known: dict[str, OwnFight | None] = dict.fromkeys(characters)
    for lineup in lineups(_fought_by(campaign, characters)):
        up = lineup.up() if lineup.encounter.phase == PLAYERS else []
        field = _battlefield(lineup, up)
        for unit in lineup.units:
            if unit.body.champion_id in known:
                known[unit.body.champion_id] = {
                    **(_battlefield(lineup, up, unit) if unit.known_as else field),
                    "unit": unit.key,
                    "your_turn": unit in up and not unit.owed,
                    "owes": [Trial(trial) for trial in unit.owed if unit.present],
                    "may_rejoin": unit.may_rejoin,
                    "momentum": unit.momentum,
                    "hype": unit.hype,
                    "cut": unit.cut,
                    "last_roll": unit.last_roll,
                }
    return known


def _battlefield(lineup: Lineup, up: list[Unit], own: Unit | None = None) -> Battlefield:
    def name(unit: Unit) -> str:
        return unit.body.name if unit is own else str(unit)

    in_view = (unit for unit in lineup.units if unit.in_view)
    seen: list[Sighting] = [{**sighting(unit), "name": name(unit)} for unit in in_view]
    return {
        "name": lineup.encounter.title,
        "round": lineup.encounter.round,
        "up": [name(unit) for unit in up],
        # The order of joining would show how long a unit had been hiding, so sort them.
        "units": sorted(
            seen, key=lambda u: (u["side"] != "foe", u["position"], searchable(u["name"]))
        ),
        "hazards": [seen_hazard(hazard) for hazard in lineup.hazards if not hazard.hidden],
        "told": lineup.encounter.told[::-1],
    }
