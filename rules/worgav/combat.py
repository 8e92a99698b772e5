"""A fight: who goes first, what a blow does, and whose nerve holds."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules.labels import Labelled
from rules.steps import Illegal, Ruling, Step, counted, signed
from rules.worgav.abilities import Abilities
from rules.worgav.actions import Check, Outcome, prepare
from rules.worgav.bodies import Frame, check_grams, resilience
from rules.worgav.dice import figure
from rules.worgav.faith import DEFAULTS, ActionRules, battle_metric
from rules.worgav.skills import Skill

ROUND_SECONDS = 6
BREAK_ROUNDS = 60 // ROUND_SECONDS
MOST_MOMENTUM = 20
MOST_SCALE = 1_000_000
# The book has both sides roll, but names no abilities for the defender.
DEFENSE = Skill("Defense", "DEL", attack=True)
TIMINGS = ("first", "in normal order", "late", "last")

_UNITS = {Outcome.MIGHTY: 3, Outcome.HEAVY: 2, Outcome.HIT: 1}
_MULTIPLIERS = dict(zip(_UNITS, (Fraction(2), Fraction(3, 2), Fraction(1)), strict=True))
_BONUSES = {Outcome.MIGHTY: 2, Outcome.HEAVY: 1}
_RANKS = {outcome: rank for rank, outcome in enumerate(Outcome)}


@dataclass(frozen=True)
class CombatRules:
    unit_grams: int = 10
    initiative_factor: Fraction = Fraction(2)
    attack_factor: Fraction = Fraction(3)
    # The percentage of fear and confusion that passes with each round.
    clearing: int = 50


class InitiativeMethod(Labelled):
    OUTCOME = "outcome"
    RECON = "recon"

    @property
    def label(self) -> str:
        return "By Dexterity + Luck" if self == "outcome" else "Smallest first, then by Recon"


class Trial(Labelled):
    """A roll that a fight forces on a unit. It has no node load, Fumble Chain or XP."""

    INITIATIVE = "initiative"
    MORTALITY = "mortality"
    FATIGUE = "fatigue"
    MORALE = "morale"
    SHOCK = "shock"
    DISORIENTATION = "disorientation"
    CONCENTRATE = "concentrate"
    OVERCOME = "overcome"

    @property
    def uses(self) -> str:
        return _USES[self]


_USES = dict(zip(Trial, ("DL", "EL", "EP", "CLP", "EP", "EP", "CEP", "CELP"), strict=True))
RECOVERIES = (Trial.DISORIENTATION, Trial.CONCENTRATE, Trial.OVERCOME)


class Stance(Labelled):
    FIGHTING = "fighting"
    # Out of the fight, on the break that ends momentum.
    WITHDRAWN = "withdrawn"
    FLED = "fled"
    GONE = "gone"


@dataclass(frozen=True)
class Nerve:
    momentum: int = 0
    # HYPE for the next round only.
    promised: int = 0
    stance: Stance = Stance.FIGHTING
    stunned: bool = False
    # The percentage of its range, or of a drone's will, that disorientation has taken.
    cut: int = 0


def trial_bm(trial: Trial, abilities: Abilities, frame: Frame, hype: int = 0) -> Ruling[int]:
    """HYPE counts for every trial but Mortality and Fatigue."""
    if trial is Trial.MORTALITY and frame.base:
        return Ruling(frame.base.bm, (Step(f"A {frame.base} base gives BM {frame.base.bm}."),))
    bodily = trial in (Trial.MORTALITY, Trial.FATIGUE)
    return battle_metric(abilities, trial.uses, momentum=0 if bodily else hype)


def trial_check(
    trial: Trial, bm: Ruling[int], frame: Frame, rules: CombatRules, actions: ActionRules = DEFAULTS
) -> Ruling[Check]:
    if trial is not Trial.INITIATIVE:
        return resilience(frame, bm, actions)
    check = prepare(bm.result, rules.initiative_factor, rules=actions)
    return Ruling(check.result, (*bm.steps, *check.steps))


def timing(outcome: Outcome) -> int:
    """A place in `TIMINGS`: M and H are both first."""
    return max(0, _RANKS[outcome] - 1)


def turn(
    method: InitiativeMethod, outcome: Outcome, snake: float, mass: int, *, played: bool
) -> tuple[float, ...]:
    """The lowest acts first, and equals act together. NPCs come before the players' units.

    Each size is ten times the mass of the last, so 30 to 300 kg is all one size.
    """
    if method is InitiativeMethod.OUTCOME:
        return timing(outcome), played
    return played, len(str(mass // 3)), snake


def damage(
    outcome: Outcome, rules: CombatRules, *, scale: int = 1, grams: float | None = None
) -> Ruling[Fraction]:
    """In grams: 3, 2 or 1 units by the weapon's class, or ×2, ×1.5 or ×1 of its own damage."""
    if not outcome.succeeds:
        return Ruling(Fraction(0))
    if grams is not None:
        times = _MULTIPLIERS[outcome]
        told = f"{outcome.label}: {figure(times)} times the weapon's own {grams:g} g."
        return Ruling(Fraction(str(grams)) * times, (Step(told),))
    units = _UNITS[outcome] * scale
    told = f"{outcome.label}: {counted(units, 'damage unit')} of {rules.unit_grams:,} g."
    return Ruling(Fraction(units * rules.unit_grams), (Step(told, house=True),))


def check_weapon(scale: int | None, grams: float | None) -> None:
    if scale is not None and grams is not None:
        raise Illegal("Give a damage multiplier or a damage in grams, not both.", "grams")
    if scale is not None and not 1 <= scale <= MOST_SCALE:
        raise Illegal(f"A damage multiplier is from 1 to {MOST_SCALE:,}.", "scale")
    if grams is not None:
        check_grams(grams)


class Exchange(Labelled):
    LANDS = "lands"
    STOPPED = "stopped"
    TIE = "tie"
    CLASH = "clash"


def oppose(attack: Outcome, defense: Outcome | None) -> Exchange:
    """The attack lands only if it has the better outcome, and that is a Hit or better."""
    if attack is defense:
        return Exchange.CLASH if attack is Outcome.FUMBLE else Exchange.TIE
    better = defense is None or _RANKS[attack] < _RANKS[defense]
    return Exchange.LANDS if better and attack.succeeds else Exchange.STOPPED


def after_morale(nerve: Nerve, outcome: Outcome) -> tuple[Nerve, str]:
    """After Morale or Shock: the nerve, and what the unit does."""
    if outcome is Outcome.FUMBLE:
        return replace(nerve, stance=Stance.FLED), "flees"
    if outcome is Outcome.MISS:
        if nerve.stance is Stance.FLED:
            return nerve, "keeps fleeing"
        return replace(nerve, stance=Stance.WITHDRAWN), "withdraws"
    if outcome is Outcome.HIT:
        return nerve, "stays put"
    bonus = _BONUSES[outcome]
    stance, verb = (Stance.FIGHTING, "rallies") if bonus == 2 else (nerve.stance, "holds firm")
    heartened = replace(nerve, promised=min(MOST_MOMENTUM, nerve.promised + bonus), stance=stance)
    return heartened, f"{verb}, {signed(bonus)} next round"


def recover(nerve: Nerve, outcome: Outcome) -> tuple[Nerve, str]:
    """After Disorientation, Concentrate or Overcome. The book skips h, which just recovers."""
    if outcome is Outcome.FUMBLE:
        shaken = replace(nerve, momentum=0, promised=max(-MOST_MOMENTUM, nerve.promised - 1))
        return shaken, "is faint with fear: no momentum, and −1 next round"
    if outcome is Outcome.MISS:
        return replace(nerve, momentum=0, stunned=True), "loses all momentum, and cannot act"
    gain = _BONUSES.get(outcome, 0)
    clear = replace(nerve, momentum=min(MOST_MOMENTUM, nerve.momentum + gain), stunned=False, cut=0)
    return clear, f"recovers, {signed(gain)} momentum" if gain else "recovers"


def check_momentum(momentum: int) -> None:
    if abs(momentum) > MOST_MOMENTUM:
        raise Illegal(f"Momentum is from −{MOST_MOMENTUM} to +{MOST_MOMENTUM}.", "momentum")


def at_range(factor: float, cut: int) -> Ruling[float]:
    """A factor is range over tactical range, so it grows as disorientation cuts the second."""
    if not cut:
        return Ruling(factor)
    longer = float(f"{factor * 100 / (100 - cut):.4g}")
    told = f"Tactical range is cut by {cut}%, so factor {factor:g} becomes {longer:g}."
    return Ruling(longer, (Step(told, house=True),))


def suppressed(bm: Ruling[int], cut: int) -> Ruling[int]:
    if not cut:
        return bm
    left = max(1, bm.result * (100 - cut) // 100)
    return Ruling(left, (*bm.steps, Step(f"Its sensors are suppressed by {cut}%: BM {left}.")))
