"""A domain as its AI sees it, and the checks that its people make. The book gives no numbers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from rules.dice import Dice
from rules.steps import Ruling, Step, signed
from rules.worgav.abilities import Abilities
from rules.worgav.actions import REPAIR_DIE, Outcome, prepare, resolve
from rules.worgav.dice import USUAL_DIE, Tape, roll
from rules.worgav.domains import Condition, GeneralOrder, HoldingKind
from rules.worgav.faith import DEFAULTS, ActionRules, battle_metric


class Task(StrEnum):
    CONCEAL = "conceal"
    WATCH = "watch"
    DEFEND = "defend"
    RETREAT = "retreat"
    REPAIR = "repair"
    TEND = "tend"


HELPED_BY = {
    Task.CONCEAL: GeneralOrder.LIE_LOW,
    Task.WATCH: GeneralOrder.KEEP_WATCH,
    Task.DEFEND: GeneralOrder.FORTIFY,
    Task.RETREAT: GeneralOrder.KEEP_WATCH,
    Task.REPAIR: GeneralOrder.MAKE_REPAIRS,
    Task.TEND: GeneralOrder.TEND_THE_WOUNDED,
}


@dataclass(frozen=True)
class HibernationRules:
    """Each task's abilities and factor. A defence is rolled at the enemy's factor."""

    conceal_skill: str = "DL"
    conceal_factor: Fraction = Fraction(2)
    watch_skill: str = "LP"
    watch_factor: Fraction = Fraction(2)
    defend_skill: str = "DEP"
    retreat_skill: str = "CP"
    retreat_factor: Fraction = Fraction(2)
    repair_skill: str = "DEI"
    repair_factor: Fraction = Fraction(4)
    tend_skill: str = "EI"
    tend_factor: Fraction = Fraction(3)
    # HYPE, shared evenly among the general orders that are carried out.
    effort: int = 6
    # HYPE that a defence loses for each step of damage to the base.
    breach: int = 3


class Roller(NamedTuple):
    """Somebody who can roll: one of its people, or a Champion whom the AI stands in for."""

    id: str
    name: str
    abilities: Abilities
    # In any skill. A Champion has `skills` instead: the abilities and the level of each.
    level: int = 0
    skills: tuple[tuple[str, int], ...] = ()
    # The percentage of skill that has come back in a new host.
    recovered: int = 100

    def level_in(self, uses: str) -> int:
        return max([self.level, *(level for letters, level in self.skills if letters == uses)])


class Asset(NamedTuple):
    """A holding."""

    id: str
    name: str
    kind: HoldingKind
    condition: Condition = Condition.SOUND
    portable: bool = False
    place: str | None = None
    hideout: bool = False
    # Whether the GM has yet to say if it is lost.
    in_doubt: bool = False
    # How many people or things it stands for.
    size: int = 1

    @property
    def harm(self) -> int:
        return _CONDITIONS.index(self.condition)

    def harmed(self, steps: int) -> Asset:
        harm = min(max(self.harm + steps, 0), len(_CONDITIONS) - 1)
        return self._replace(condition=_CONDITIONS[harm])


_CONDITIONS = list(Condition)


class Attempt(NamedTuple):
    # None when nobody was able to try.
    roller: Roller | None
    outcome: Outcome
    steps: tuple[Step, ...]


class _Plan(NamedTuple):
    """Who makes an attempt, and with what bonus."""

    roller: Roller
    uses: str
    hype: int
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Garrison:
    assets: tuple[Asset, ...]
    rollers: tuple[Roller, ...]
    base: str | None = None
    orders: frozenset[GeneralOrder] = frozenset()
    rules: HibernationRules = field(default_factory=HibernationRules)
    action_rules: ActionRules = DEFAULTS

    @cached_property
    def flagged(self) -> Asset | None:
        return next((asset for asset in self.assets if asset.id == self.base), None)

    @cached_property
    def able(self) -> list[Roller]:
        down = {a.id for a in self.assets if a.in_doubt or a.condition is Condition.DISABLED}
        return [roller for roller in self.rollers if roller.id not in down]

    @cached_property
    def chores(self) -> dict[Task, Asset]:
        """What to repair next, and whom to tend: the base first, and then the worst off."""
        hurt = [a for a in self.assets if a.condition is not Condition.SOUND]
        chores: dict[Task, Asset] = {}
        for asset in sorted(hurt, key=lambda asset: (asset.id != self.base, -asset.harm)):
            if asset.in_doubt or not self.able:
                continue
            if asset.kind is not HoldingKind.PERSON:
                chores.setdefault(Task.REPAIR, asset)
            elif GeneralOrder.TEND_THE_WOUNDED in self.orders:
                chores.setdefault(Task.TEND, asset)
        return chores

    def attempt(self, task: Task, dice: Dice, factor: Fraction | None = None) -> Attempt:
        """Whoever is best at it rolls. A Champion has the usual node load, and earns no XP."""
        if not self.able:
            return Attempt(None, Outcome.MISS, (Step("Nobody is able to try."),))
        roller, uses, hype, steps = self._plans(task)
        tape = roll(dice, REPAIR_DIE if task is Task.REPAIR else USUAL_DIE)
        factor = factor or getattr(self.rules, f"{task}_factor")
        judged = _judge(roller, uses, hype, factor, self.action_rules, tape)
        return Attempt(roller, judged.result, steps + judged.steps)

    @cached_property
    def _plans(self) -> Callable[[Task], _Plan]:
        """Each is made once, since a forecast tries the same tasks thousands of times."""
        return cache(self._plan)

    def _plan(self, task: Task) -> _Plan:
        uses, bonus = getattr(self.rules, f"{task}_skill"), self.action_rules.level_bonus
        roller = max(
            self.able,
            key=lambda h: h.recovered * (sum(h.abilities.of(uses)) + bonus * h.level_in(uses)),
        )
        hype, steps = self._hype(task)
        who = Step(f"{roller.name} rolls to {task}, being the best at it.", house=True)
        return _Plan(roller, uses, hype, (who, *steps))

    def _hype(self, task: Task) -> tuple[int, list[Step]]:
        hype, steps = 0, []
        if (order := HELPED_BY[task]) in self.orders:
            hype = self.rules.effort // sum(not each.expands for each in self.orders)
            steps.append(Step(f"The order “{order.label}” gives {signed(hype)} HYPE.", house=True))
        if task is Task.DEFEND and self.flagged and self.flagged.harm:
            lost = self.rules.breach * self.flagged.harm
            hype -= lost
            steps.append(Step(f"The base is damaged: {signed(-lost)} HYPE.", house=True))
        return hype, steps


@lru_cache(maxsize=4_096)
def _judge(
    roller: Roller, uses: str, hype: int, factor: Fraction, rules: ActionRules, tape: Tape
) -> Ruling[Outcome]:
    """Remembered, since a forecast makes the same few rolls thousands of times."""
    level, share = roller.level_in(uses), roller.recovered
    bm = battle_metric(roller.abilities, uses, level=level, hype=hype, recovered=share, rules=rules)
    rolled = resolve(prepare(bm.result, factor, sides=tape.sides, rules=rules), tape)
    return Ruling(rolled.result.outcome, (*bm.steps, *rolled.steps))
