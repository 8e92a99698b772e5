"""An action succeeds if its roll (the snake) is at most its target (Faith). Lower is better."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import floor

from rules.dice import Dice
from rules.steps import Ruling, Step
from rules.worgav.dice import USUAL_DIE, Tape, check_size, figure, roll
from rules.worgav.faith import DEFAULTS, ActionRules, Condition, faith
from rules.worgav.odds import at_most, highest_safe

REPAIR_DIE = 8
# A wedge has a row for each whole Faith below this, and one for all the rest.
TOP_OF_WEDGE = 9
FOOLISH_WARNING = "This action is foolish, so a failure is far likelier to be a fumble."


class Outcome(StrEnum):
    """Best first."""

    MIGHTY = "M"
    HEAVY = "H"
    HIT = "h"
    MISS = "miss"
    FUMBLE = "F"

    @property
    def label(self) -> str:
        return self.name.title()

    @property
    def symbol(self) -> str:
        return "−" if self is Outcome.MISS else self.value

    @property
    def succeeds(self) -> bool:
        return self not in (Outcome.MISS, Outcome.FUMBLE)


@dataclass(frozen=True)
class Check:
    """An action that is ready to roll: its die, and the highest snake of each outcome but F."""

    sides: int
    mighty: Fraction
    heavy: Fraction
    faith: Fraction
    safe: Fraction

    @property
    def limits(self) -> tuple[Fraction, ...]:
        return self.mighty, self.heavy, self.faith, self.safe

    def odds(self) -> dict[Outcome, Fraction]:
        m, heavy, hit, safe = (at_most(limit, self.sides) for limit in self.limits)
        return dict(zip(Outcome, (m, heavy - m, hit - heavy, safe - hit, 1 - safe), strict=True))

    def judge(self, tape: Tape) -> Ruling[Outcome]:
        snake = tape.snake
        outcome = list(Outcome)[sum(snake > limit for limit in self.limits)]
        against = f"Faith {figure(self.faith)}"
        why = {
            Outcome.MIGHTY: f"is at most {figure(self.mighty)}, which is Mighty at {against}",
            Outcome.HEAVY: f"is at most {figure(self.heavy)}, which is Heavy at {against}",
            Outcome.HIT: f"is at most {against}, so it succeeds",
            Outcome.MISS: f"is over {against}, but not high enough to fumble",
            Outcome.FUMBLE: f"is over {against}, and a failure over {figure(self.safe)} fumbles",
        }[outcome]
        house = outcome in (Outcome.MIGHTY, Outcome.HEAVY)
        return Ruling(outcome, (Step(f"{figure(snake)} {why}.", house=house),))


@dataclass(frozen=True)
class Result:
    check: Check
    tape: Tape
    outcome: Outcome


def prepare(
    bm: int,
    factor: Fraction,
    *,
    sides: int = USUAL_DIE,
    conditions: Sequence[Condition] = (),
    foolish: bool = False,
    wedge: Mapping[int, Fraction] | None = None,
    rules: ActionRules = DEFAULTS,
) -> Ruling[Check]:
    """`wedge` gives, for each whole Faith, the highest snake that is a miss, not a fumble."""
    check_size(sides)
    believed = faith(max(1, bm), factor, conditions, rules)
    return at_faith(believed, sides=sides, foolish=foolish, wedge=wedge, rules=rules)


def at_faith(
    believed: Ruling[Fraction],
    *,
    sides: int = USUAL_DIE,
    foolish: bool = False,
    wedge: Mapping[int, Fraction] | None = None,
    rules: ActionRules = DEFAULTS,
) -> Ruling[Check]:
    """`prepare`, for a Faith that is already known."""
    score, steps = believed.result, believed.steps
    safe = Fraction(highest_safe(sides))
    if foolish:
        safe = min(safe, (wedge or {}).get(min(floor(score), TOP_OF_WEDGE), score))
        told = f"a failure over {figure(safe)}" if safe > score else "every failure"
        steps += (Step(f"Foolish: {told} fumbles.", house=True),)
    elif safe > sides:
        told = f"To keep fumbles within 10%, an NPD{sides} fumbles only over {safe}."
        steps += (Step(told, house=True),)
    heavy = score / rules.heavy
    check = Check(sides, min(heavy, score / rules.mighty), heavy, score, max(score, safe))
    return Ruling(check, steps)


def resolve(check: Ruling[Check], source: Dice | Tape) -> Ruling[Result]:
    """Roll what was prepared, or judge a tape that was rolled at the table."""
    tape = source if isinstance(source, Tape) else roll(source, check.result.sides)
    judged = check.result.judge(tape)
    steps = (*check.steps, tape.working, *judged.steps)
    return Ruling(Result(check.result, tape, judged.result), steps)
