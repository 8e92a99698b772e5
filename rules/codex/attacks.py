"""A Basic ATTK: d100 + Hit bonus against PROTS, then the dice of the Weapon's Rank."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.codex.armaments import UNPROFICIENT
from rules.steps import Illegal, Ruling, Step, signed
from rules.throws import Throw, written

MOST = 10_000
MOST_DICE = 100
MOST_SIDES = 1_000


class Use(StrEnum):
    MELEE = "melee"
    RANGE = "range"
    SPELL = "spell"

    @property
    def score(self) -> str:
        """The score that adds to its damage."""
        return {Use.MELEE: "Strength", Use.RANGE: "Agility", Use.SPELL: "Acuity"}[self]

    @property
    def label(self) -> str:
        return f"{self.value.title()}, with {self.score}"


@dataclass(frozen=True, slots=True)
class Criticals:
    """When a hit is critical. The book's rule is lost. At 0, it is only when the GM says so."""

    lowest_roll: int = 0


def charted_dice(text: str) -> Throw:
    """Parse a chart's dice. They can have no modifier, since a critical doubles only the dice."""
    dice = written(text)
    if (
        not dice
        or dice.plus
        or not (1 <= dice.count <= MOST_DICE and 2 <= dice.sides <= MOST_SIDES)
    ):
        limits = f"1 to {MOST_DICE} dice, of 2 to {MOST_SIDES:,} sides"
        raise Illegal(f"Write damage dice like 2d6: {limits}.", "damage_dice")
    return dice


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack:
    hit_bonus: int
    prots: int
    proficient: bool
    damage_dice: Throw
    use: Use
    score: int
    hit_modifier: int = 0
    damage_modifier: int = 0

    def __post_init__(self) -> None:
        for field in ("hit_bonus", "hit_modifier", "damage_modifier"):
            if abs(getattr(self, field)) > MOST:
                raise Illegal(f"A bonus or a modifier is at most {MOST:,} either way.", field)
        if not 0 <= self.prots <= MOST:
            raise Illegal(f"PROTS is from 0 to {MOST:,}.", "prots")

    @property
    def bonus(self) -> int:
        """Proficiency only removes the penalty. No Ability, Path or Branch adds anything."""
        return self.hit_bonus + self.hit_modifier + (0 if self.proficient else UNPROFICIENT)


class Outcome(StrEnum):
    MISS = "miss"
    HIT = "hit"
    CRITICAL = "critical"


def odds(attack: Attack) -> Ruling[int]:
    """How many faces of the d100 hit."""
    needed = max(attack.prots - attack.bonus, 1)
    chances = max(101 - needed, 0)
    parts = [f"Hit bonus {signed(attack.hit_bonus)}"]
    parts += [f"modifier {signed(attack.hit_modifier)}"] if attack.hit_modifier else []
    parts += [] if attack.proficient else [f"unproficient {signed(UNPROFICIENT)}"]
    roll = f"{', '.join(parts)}: d100{_plus(attack.bonus)} against PROTS {attack.prots:,}."
    if not chances:
        return Ruling(0, (Step(roll), Step("No roll can hit.", warning=True)))
    hits = f"A tie with PROTS hits, so they need {needed} or more: a {chances}% chance."
    return Ruling(chances, (Step(roll), Step(hits, house=True)))


def to_hit(attack: Attack, face: int, criticals: Criticals, *, called: bool) -> Ruling[Outcome]:
    """`called` means that the GM declares a hit critical. A miss is still a miss."""
    total = face + attack.bonus
    rolled = f"Rolled {face}{_plus(attack.bonus)} = {total:,}".replace("-", "−")
    if total < attack.prots:
        return Ruling(Outcome.MISS, (Step(f"{rolled}, short of {attack.prots:,}."),))
    tied = total == attack.prots
    hit = Step(f"{rolled}, which {'meets' if tied else 'beats'} {attack.prots:,}.", house=tied)
    if called:
        return Ruling(Outcome.CRITICAL, (hit, Step("The GM calls it a Critical Hit.")))
    if 0 < criticals.lowest_roll <= face:
        why = Step(f"A hit on {criticals.lowest_roll} or more is a Critical Hit.", house=True)
        return Ruling(Outcome.CRITICAL, (hit, why))
    return Ruling(Outcome.HIT, (hit,))


def formula(attack: Attack, *, critical: bool, dice: str = "") -> str:
    score = f"{_plus(attack.score)} ({attack.use.score})"
    x = score + (f"{_plus(attack.damage_modifier)} (modifier)" if attack.damage_modifier else "")
    dice = dice or str(attack.damage_dice)
    return f"2 × {dice}{x}{_plus(attack.score)} (again)" if critical else f"{dice}{x}"


def damage(attack: Attack, faces: Sequence[int], *, critical: bool) -> Ruling[int]:
    """Dice + x, where x holds the score. A critical doubles the dice, and adds the score again."""
    x = attack.score + attack.damage_modifier
    total = 2 * sum(faces) + x + attack.score if critical else sum(faces) + x
    shown = " + ".join(map(str, faces))
    working = formula(attack, critical=critical, dice=f"({shown})" if faces[1:] else shown)
    text = f"Damage on {attack.damage_dice}: {working} = {total:,}.".replace("-", "−")
    steps = [Step(text, house=critical)]
    if total < 0:
        steps.append(Step("Damage is never below 0.", house=True))
    return Ruling(max(total, 0), tuple(steps))


def _plus(number: int) -> str:
    return f" {'−' if number < 0 else '+'} {abs(number):,}"
