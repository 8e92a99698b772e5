"""An encounter as it stands, and whose turn it is. Pages, players and services all read this."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from django.db.models import QuerySet

from campaign.core.rows.prepared import prepared
from rules.steps import listed
from rules.worgav.actions import Outcome
from rules.worgav.combat import InitiativeMethod, Trial, turn
from worgav.encounters.models import HAZARDS, INITIATIVE, NPCS, PLAYERS, Encounter, Hazard, Unit

ATTACK, DEFENSE = "attack", "defense"


class Due(NamedTuple):
    """A roll that the next step makes: a `Trial`, this unit's attack, or its target's defense."""

    unit: Unit
    what: str

    def __str__(self) -> str:
        if self.what == DEFENSE:
            return f"{self.unit.target}: defense"
        if self.what == ATTACK:
            return f"{self.unit}: attack on {self.unit.target}"
        return f"{self.unit}: {Trial(self.what).label}"


class Lineup:
    def __init__(self, encounter: Encounter, units: list[Unit], hazards: list[Hazard]) -> None:
        self.encounter, self.units, self.hazards = encounter, units, hazards
        self.by_id = {unit.id: unit for unit in units}
        aiming: list[Unit | Hazard] = [*units, *hazards]
        for row in aiming:
            if row.target_id:
                row.target = self.by_id[row.target_id]

    def turn_of(self, unit: Unit) -> tuple[float, ...]:
        method, outcome = InitiativeMethod(self.encounter.method), Outcome(unit.outcome)
        return turn(method, outcome, unit.snake, unit.body.mass, played=unit.played)

    def in_order(self) -> list[Unit]:
        """The units that have rolled initiative, in the order of their turns."""
        return sorted((unit for unit in self.units if unit.outcome), key=self.turn_of)

    def queue(self) -> list[Unit]:
        return [unit for unit in self.in_order() if unit.able and not unit.acted]

    def up(self) -> list[Unit]:
        """Whose turn it is: the NPCs ahead of the next player, or the players who act together."""
        if self.encounter.phase == NPCS:
            return list(takewhile(lambda unit: not unit.played, self.queue()))
        if self.encounter.phase != PLAYERS:
            return []
        played = [unit for unit in self.queue() if unit.played]
        return [unit for unit in played if self.turn_of(unit) == self.turn_of(played[0])]

    def defends(self, unit: Unit) -> bool:
        return self.encounter.opposed and unit.able

    def owed(self) -> list[Due]:
        return [Due(unit, trial) for unit in self.units if unit.present for trial in unit.owed]

    def catastrophes(self) -> list[Unit]:
        return [unit for unit in self.units if unit.catastrophe and unit.present]

    def due(self) -> list[Due]:
        """The rolls of the next step, in the order in which their tapes are typed."""
        if owed := self.owed():
            return owed
        if self.encounter.phase == INITIATIVE:
            return [Due(unit, Trial.INITIATIVE) for unit in self.units if unit.fighting]
        rolls = []
        for unit in self.up() if self.encounter.phase == NPCS else []:
            if unit.target and unit.target.present:
                rolls += [Due(unit, ATTACK), *[Due(unit, DEFENSE)] * self.defends(unit.target)]
        return rolls

    def next_step(self) -> str:
        if owed := self.owed():
            trials = listed(list(dict.fromkeys(Trial(due.what).label for due in owed)))
            return f"Roll {trials} for {named(dict.fromkeys(due.unit for due in owed))}"
        number, phase = self.encounter.round, self.encounter.phase
        if phase == INITIATIVE:
            return f"Begin round {number + 1}"
        if phase == HAZARDS:
            return "Advance the hazards"
        if phase not in (NPCS, PLAYERS):
            return f"End round {number}"
        if not (up := self.up()):
            return "Go on"
        return f"{named(up)} {'act' if phase == NPCS else 'hold'}{'s' * (len(up) == 1)}"


def named(units: Iterable[Unit]) -> str:
    return listed([str(unit) for unit in units], most=2)


def rows_of(encounter: Encounter) -> tuple[list[Unit], list[Hazard]]:
    return _rows([encounter])[encounter.id]


def lineups(encounters: list[Encounter]) -> list[Lineup]:
    rows = _rows(encounters)
    return [Lineup(encounter, *rows[encounter.id]) for encounter in encounters]


@prepared
def _units(encounters: list[Encounter]) -> QuerySet[Unit]:
    return Unit.objects.filter(encounter__in=encounters).select_related("body").order_by("serial")


@prepared
def _hazards(encounters: list[Encounter]) -> QuerySet[Hazard]:
    return Hazard.objects.filter(encounter__in=encounters, over=False).order_by("serial")


def _rows(encounters: list[Encounter]) -> dict[str, tuple[list[Unit], list[Hazard]]]:
    rows: dict[str, tuple[list[Unit], list[Hazard]]] = defaultdict(lambda: ([], []))
    if not encounters:
        return rows
    for unit in _units(encounters):
        rows[unit.encounter_id][0].append(unit)
    for hazard in _hazards(encounters):
        rows[hazard.encounter_id][1].append(hazard)
    return rows
