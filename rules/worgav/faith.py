"""From abilities to a Battle Metric, and from a Battle Metric and a factor to Faith."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from rules.steps import Illegal, Ruling, Step, signed
from rules.worgav.abilities import BY_LETTER, Abilities
from rules.worgav.dice import figure

USUAL_NODES, MOST_NODES = 3, 7
MOST_HYPE = 100
HIGHEST_FACTOR = 1_000_000


class Condition(StrEnum):
    """A class of Contested Mode, best first."""

    A = "a"
    B = "b"
    C = "c"
    D = "d"
    X = "x"

    @property
    def label(self) -> str:
        return self.upper()


@dataclass(frozen=True)
class ActionRules:
    """The numbers of an action that the book has lost, or never gave."""

    mighty: Fraction = Fraction(10)
    heavy: Fraction = Fraction(2)
    level_bonus: int = 1
    # What each class of Contested Mode makes of BM, as a percentage.
    class_a: int = 100
    class_b: int = 100
    class_c: int = 100
    class_d: int = 100
    class_x: int = 100


DEFAULTS = ActionRules()


def node_modifier(nodes: int) -> int:
    if not 1 <= nodes <= MOST_NODES:
        raise Illegal(f"A Champion controls 1 to {MOST_NODES} nodes at a time.", "nodes")
    return 5 * (USUAL_NODES - nodes)


def battle_metric(
    abilities: Abilities,
    uses: str,
    *,
    level: int = 0,
    nodes: int = USUAL_NODES,
    hype: int = 0,
    company: int = 0,
    momentum: int = 0,
    recovered: int = 100,
    rules: ActionRules = DEFAULTS,
) -> Ruling[int]:
    """The abilities that a skill `uses`, with its level, the node load and HYPE. Never below 1.

    `company` is the HYPE that comes of having more real players in the domain.
    `momentum` is the HYPE that a fight has built up, morale included.
    `recovered` is the percentage of skill that has come back in a new host.
    """
    if abs(hype) > MOST_HYPE:
        raise Illegal(f"HYPE is from −{MOST_HYPE} to +{MOST_HYPE}.", "hype")
    scores, load, bonus = abilities.of(uses), node_modifier(nodes), level * rules.level_bonus
    terms = " + ".join(f"{BY_LETTER[a].label} {n}" for a, n in zip(uses, scores, strict=True))
    steps = [Step(f"Abilities: {terms}" + (f" = {sum(scores)}." if len(uses) > 1 else "."))]
    if bonus:
        steps.append(Step(f"Skill level {level}: {signed(bonus)}.", house=True))
    skill = (recovered * (sum(scores) + bonus) + 50) // 100
    if recovered < 100:
        steps.append(Step(f"This host has {recovered}% of its skill: {skill}.", house=True))
    if load:
        steps.append(Step(f"{nodes} node{'s' * (nodes > 1)}: {signed(load)}."))
    if hype:
        steps.append(Step(f"HYPE: {signed(hype)}."))
    if company:
        steps.append(Step(f"HYPE for more players in the domain: {signed(company)}.", house=True))
    if momentum:
        steps.append(Step(f"HYPE from momentum and morale: {signed(momentum)}."))
    total = skill + load + hype + company + momentum
    if total < 1:
        steps.append(Step("BM is never below 1, since nothing is impossible."))
    return Ruling(max(1, total), tuple(steps))


def decay(factor: Fraction) -> Fraction:
    """The book's p(f) = f^((1 − 2f) / (f + 1)), for a factor above 1."""
    f = float(factor)
    # Twelve figures drop the float's noise, so p(8) is exactly 1/32 and a tie with Faith holds.
    return Fraction(f"{f ** ((1 - 2 * f) / (f + 1)):.12g}")


def median(conditions: Sequence[Condition]) -> Condition:
    """The middle condition; of two in the middle, the better."""
    return sorted(conditions)[(len(conditions) - 1) // 2]


def faith(
    bm: int, factor: Fraction, conditions: Sequence[Condition] = (), rules: ActionRules = DEFAULTS
) -> Ruling[Fraction]:
    if factor <= 0:
        raise Illegal(
            "A factor must be above 0. At 1 or less, the roll is in Contested Mode.", "factor"
        )
    if factor > HIGHEST_FACTOR:
        raise Illegal(f"A factor is at most {HIGHEST_FACTOR:,}.", "factor")
    if factor > 1:
        if conditions:
            raise Illegal(
                "Conditions count only in Contested Mode: factor 1 or less.", "conditions"
            )
        scale, step = decay(factor), Step(f"The difficulty is factor {figure(factor)}.")
    elif conditions:
        middle = median(conditions)
        scale = Fraction(getattr(rules, f"class_{middle}"), 100)
        among = ", ".join(condition.label for condition in sorted(conditions))
        step = Step(f"Contested Mode: the median of {among} is class {middle.label}.", house=True)
    else:
        scale, step = (
            Fraction(1),
            Step("Contested Mode, with no conditions: all of BM counts.", house=True),
        )
    score = bm * scale
    return Ruling(score, (step, Step(f"Faith is BM {bm} × {figure(scale)} = {figure(score)}.")))
