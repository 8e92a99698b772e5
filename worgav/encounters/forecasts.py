"""The odds of a fight's rolls, for previews and API responses."""

from collections.abc import Sequence
from typing import TypedDict

from rules.steps import Ruling, Step
from rules.worgav.actions import Check, Outcome, Result
from rules.worgav.combat import Trial
from rules.worgav.dice import figure
from rules.worgav.odds import percent
from worgav.encounters import attacks, trials
from worgav.encounters.fight import Fight
from worgav.encounters.lineup import ATTACK, DEFENSE, Due
from worgav.encounters.models import Unit
from worgav.rolls.player import Odds, RollStep, odds_of


class Swung(TypedDict, total=False):
    """The unit's own roll, and nothing of its target's. A preview has no tape or outcome."""

    bm: int
    die: int
    faith: float
    odds: Odds
    steps: list[RollStep]
    tape: str
    outcome: Outcome


def _chances(who: object, bm: int, check: Ruling[Check]) -> tuple[str, list[Step]]:
    odds = ", ".join(f"{o.label} {percent(p)}" for o, p in check.result.odds().items() if p)
    return f"{who}: BM {bm}, Faith {figure(check.result.faith)}", trials.folded(odds, check.steps)


def foresee(fight: Fight, unit: Unit, bm: int, check: Ruling[Check]) -> Swung:
    known: Swung = {
        "bm": bm,
        "die": check.result.sides,
        "faith": float(check.result.faith),
        "odds": odds_of(check.result),
        "steps": [{"text": step.text, "house": step.house} for step in check.steps],
    }
    fight.work.foresee(known)
    if fight.work.preview:
        fight.work.explain(*_chances(unit, bm, check))
    return known


def foresee_all(fight: Fight, rolls: Sequence[Due], *, typed: bool) -> None:
    """A preview with no tapes stops at the first die, so it gives the odds of every roll first."""
    for due in rolls if fight.work.preview and not typed else []:
        if due.what == DEFENSE and due.unit.target:
            swing = attacks.defense_of(fight, due.unit.target)
        elif due.what == ATTACK:
            swing = attacks.attack_of(fight, due.unit)
        else:
            fight.work.explain(*_chances(due, *trials.weigh(fight, due.unit, Trial(due.what))))
            continue
        fight.work.explain(*_chances(due, swing.bm, swing.check))


def rolled(known: Swung, result: Result) -> Swung:
    return {**known, "tape": str(result.tape), "outcome": result.outcome}
