"""A check outside any encounter, such as at school. It has no node load, Fumble Chain or XP."""

from dataclasses import replace
from fractions import Fraction

from rules.dice import Dice
from rules.steps import Ruling, Step
from rules.worgav.abilities import HIGHEST_NATURAL, Abilities
from rules.worgav.actions import Check, Result, prepare, resolve
from rules.worgav.faith import DEFAULTS, ActionRules, battle_metric
from rules.worgav.skills import COMBINATIONS

ALL_SIX = COMBINATIONS[-1]


def trial(
    abilities: Abilities,
    uses: str,
    factor: Fraction,
    *,
    level: int = 0,
    deadly: bool = False,
    rules: ActionRules = DEFAULTS,
) -> Ruling[Check]:
    """`level` is added where the book's formula names a skill. A `deadly` one has no plain miss."""
    bm = battle_metric(abilities, uses)
    check = prepare(bm.result + level, factor, rules=rules)
    steps = (*bm.steps, *([Step(f"The skill adds its level: +{level}.")] if level else []))
    steps += check.steps
    if deadly:
        return Ruling(
            replace(check.result, safe=check.result.faith), (*steps, Step("Every failure fumbles."))
        )
    return Ruling(check.result, steps)


def may_reroll(abilities: Abilities, uses: str) -> bool:
    return max(abilities.of(uses)) > HIGHEST_NATURAL


def undergo(check: Ruling[Check], dice: Dice, *, reroll: bool = False) -> Ruling[Result]:
    """With `reroll`, a failure is rolled once more, and the second roll stands."""
    first = resolve(check, dice)
    if first.result.outcome.succeeds or not reroll:
        return first
    again = Step("A supernatural ability rolls it again, and the second roll stands.")
    return resolve(Ruling(check.result, (*first.steps, again)), dice)
