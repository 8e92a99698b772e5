"""An encounter as a service uses it: read once, changed in memory, and saved once."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from typing import Any

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows.models import GameRow
from rules.steps import Step
from rules.worgav.abilities import Abilities
from rules.worgav.bodies import BodyRules, Frame, Harm, HarmKind, Vitality, hurt, owes_mortality
from rules.worgav.combat import CombatRules, Trial
from rules.worgav.faith import ActionRules
from rules.worgav.hazards import HazardLayer
from worgav.champions.house_rules import ACTION_RULES
from worgav.champions.models import Champion
from worgav.encounters.house_rules import COMBAT_RULES
from worgav.encounters.lineup import Lineup, rows_of
from worgav.encounters.logbook import Logbook
from worgav.encounters.models import Encounter, Hazard, Unit
from worgav.encounters.queries import unit_for
from worgav.encounters.tables import WEAPON_CLASSES, row_named
from worgav.life.bodies.house_rules import BODY_RULES
from worgav.rolls.attempts import Attempts
from worgav.tables.lost import Filled

LINES_TOLD = 10


class Fight(Lineup):
    def __init__(self, work: UnitOfWork, encounter: Encounter) -> None:
        if encounter.ended:
            raise Conflict(f"{encounter} has ended.")
        super().__init__(encounter, *rows_of(encounter))
        self.work = work
        self._found = {row.id: _values(row) for row in work.read(self._rows())}
        # True when somebody is rolling real dice, so Tablekeep leaves the next rolls to them too.
        self.typed = encounter.own_dice

    @cached_property
    def rules(self) -> CombatRules:
        return COMBAT_RULES.read(self.work)

    @cached_property
    def body_rules(self) -> BodyRules:
        return BODY_RULES.read(self.work)

    @cached_property
    def action_rules(self) -> ActionRules:
        return ACTION_RULES.read(self.work)

    @cached_property
    def sheets(self) -> dict[str | None, Champion]:
        ids = [unit.champion_id for unit in self.units if unit.champion_id]
        sheets = Champion.objects.filter(character__in=ids).select_related("character")
        return {sheet.character_id: sheet for sheet in self.work.read(sheets)}

    @cached_property
    def attempts(self) -> Attempts:
        return Attempts(self.work, list(self.sheets.values()))

    @cached_property
    def logbook(self) -> Logbook:
        return Logbook(self.work, [sheet.character_id for sheet in self.sheets.values()])

    @cached_property
    def _weapon_classes(self) -> Filled:
        return WEAPON_CLASSES.read(self.work)

    def class_of(self, weapon: str) -> int | None:
        """What the table of weapon classes multiplies this weapon's damage by."""
        if not weapon:
            return None
        scale = self._weapon_classes.number(row_named(self._weapon_classes, weapon), "scale")
        return int(scale) if scale else None

    def abilities(self, unit: Unit) -> Abilities:
        return Abilities(*unit.scores) if unit.scores else self.sheets[unit.champion_id].abilities

    def unit(self, key: str, field: str) -> Unit:
        """A player cannot find a unit that is out of their view."""
        unit = self.by_id.get(self.work.campaign.id_of(key))
        if unit is None or (self.work.by_player and not unit.in_view):
            raise Invalid("This encounter has no such unit.", field)
        return unit

    def check_begun(self) -> None:
        if not self.encounter.round:
            raise Conflict(f"{self.encounter} has not begun. Begin round 1 first.")

    def tell(self, headline: str, steps: Iterable[Step] = (), *about: Unit) -> None:
        """Explain it in the journal. Players read the headline, if they see all of `about`."""
        self.work.explain(headline, steps)
        if all(unit.in_view for unit in about):
            self.narrate(headline)

    def narrate(self, line: str) -> None:
        if self.encounter.round:
            self.encounter.told = [*self.encounter.told, line][-LINES_TOLD:]

    def owe(self, unit: Unit, trial: Trial) -> None:
        if trial not in unit.owed:
            unit.owed = [*unit.owed, trial.value]

    def harm(self, unit: Unit, grams: Fraction, mix: Harm = HarmKind.REAL.mix) -> tuple[Step, ...]:
        ruled = hurt(unit.body.frame, grams, mix)
        self.become(unit, ruled.result)
        if owes_mortality(ruled.result, mix, self.body_rules):
            self.owe(unit, Trial.MORTALITY)
        return ruled.steps

    def become(self, unit: Unit, frame: Frame) -> None:
        """What is destroyed with explosives aboard becomes a hazard."""
        unit.body.become(frame)
        if frame.state is Vitality.DEAD:
            unit.owed, unit.catastrophe = [], False
            if unit.tnt:
                where = {"encounter": self.encounter, "position": unit.position, "rounds": 1}
                blast = {"name": "A secondary blast", "layer": HazardLayer.LETHAL.value}
                self.hazards.append(
                    self.work.new(Hazard, **where, **blast, tnt=unit.tnt, hidden=not unit.in_view)
                )
                unit.tnt = None

    def save(self, summary: str, *, secret: bool = False) -> None:
        for unit in self.units:
            unit.body.embattled = self.encounter.round > 0 and not self.encounter.ended
        changed = [row for row in self._rows() if self._found.get(row.id) != _values(row)]
        self.work.save(*changed, *(self.logbook.rows if "logbook" in vars(self) else []))
        self.work.say(summary, secret=secret)

    def _rows(self) -> list[GameRow]:
        return [self.encounter, *(unit.body for unit in self.units), *self.units, *self.hazards]


def fight_in(work: UnitOfWork, encounter: str) -> Fight:
    return Fight(work, work.find(Encounter, encounter))


def fight_of(work: UnitOfWork, unit: str) -> tuple[Fight, Unit]:
    """The unit in a URL, and its fight. A player can find only their own unit."""
    found = unit_for(work.campaign, work.seat, unit)
    fight = Fight(work, found.encounter)
    return fight, fight.by_id[found.id]


def _values(row: GameRow) -> list[Any]:
    return list(vars(row).values())
