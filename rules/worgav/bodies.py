"""Health physics. Damage times fragility is a burden, and a body bears less than its own mass.

Masses and burdens are whole grams.
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from rules.labels import Labelled
from rules.steps import Illegal, Ruling, Step, counted, listed
from rules.worgav.actions import Check, Result, at_faith
from rules.worgav.dice import figure
from rules.worgav.faith import DEFAULTS, ActionRules

KILOGRAM = 1_000
STANDARD_HUMAN = 80 * KILOGRAM
HEAVIEST = 10**12
MOST_FRAGILE = 1_000_000
MOST_GRAMS = 10**12
LONGEST_REST = 1_000
# Nothing is impossible, however much a body bears.
_LEAST_LEFT = Fraction(1, 100)


class Build(Labelled):
    PERSON = "person"
    DRONE = "drone"
    MACHINE = "machine"
    STRUCTURE = "structure"
    FORTIFICATION = "fortification"

    @property
    def fragility(self) -> int:
        return dict(zip(Build, (1_000, 100, 100, 10, 1), strict=True))[self]


class BaseMode(Labelled):
    """How tough a thing is. It rolls Mortality with this, where a person uses abilities."""

    BRITTLE = "brittle"
    NORMAL = "normal"
    STRONG = "strong"

    @property
    def bm(self) -> int:
        return dict(zip(BaseMode, (10, 15, 20), strict=True))[self]


class DamageSource(Labelled):
    COMBAT = "combat"
    HAZARD = "hazard"
    OWN_GEAR = "own_gear"
    DAILY_WEAR = "daily_wear"


class Harm(NamedTuple):
    """A burden, by its kind. As a `mix`, each is the percentage of a blow that it takes."""

    real: int = 0
    shock: int = 0
    fear: int = 0
    confusion: int = 0
    fatigue: int = 0


class HarmKind(Labelled):
    REAL = "real"
    SHOCK = "shock"
    FEAR = "fear"
    CONFUSION = "confusion"
    FATIGUE = "fatigue"

    @property
    def mix(self) -> Harm:
        return Harm(**{self.value: 100})


UNHARMED = Harm()


class Vitality(Labelled):
    UP = "up"
    DOWN = "down"
    DEAD = "dead"


@dataclass(frozen=True)
class BodyRules:
    # Each is a percentage of the body's mass.
    deadly_from: int = 10
    shock_an_hour: int = 10
    real_a_day: int = 5


@dataclass(frozen=True)
class Frame:
    mass: int
    fragility: int = Build.PERSON.fragility
    # A living body has none.
    base: BaseMode | None = None
    harm: Harm = UNHARMED
    state: Vitality = Vitality.UP

    @property
    def living(self) -> bool:
        return self.base is None

    @property
    def factor(self) -> Fraction:
        """The book's f, with shock, fear, confusion and fatigue added to real damage."""
        return Fraction(sum(self.harm), self.mass)

    @property
    def looks(self) -> str:
        """What anybody can see of it."""
        if self.state is Vitality.DEAD:
            return "Dead" if self.living else "Destroyed"
        if self.state is Vitality.DOWN:
            return "Down" if self.living else "Disabled"
        if not self.harm.real:
            return "Unhurt" if self.living else "Sound"
        word = "wounded" if self.living else "damaged"
        return f"Badly {word}" if 2 * self.harm.real >= self.mass else word.title()

    def in_danger(self, burden: int, rules: BodyRules) -> bool:
        return 100 * burden >= rules.deadly_from * self.mass


def kg(grams: int) -> str:
    return f"{figure(Fraction(grams, KILOGRAM))} kg"


def mass_of(kilograms: float) -> int:
    if not 1 / KILOGRAM <= kilograms <= HEAVIEST:
        rule = "A mass must be above 0"
        raise Illegal(f"{rule}: from 0.001 to {HEAVIEST:,} kg.", "mass")
    return round(kilograms * KILOGRAM)


def check_fragility(ratio: int) -> None:
    if not 1 <= ratio <= MOST_FRAGILE:
        rule = f"A fragility ratio is from 1, for a tank, to {MOST_FRAGILE:,}. Flesh is 1,000."
        raise Illegal(rule, "fragility")


def check_grams(grams: float) -> None:
    if not 0 < grams <= MOST_GRAMS:
        raise Illegal(f"Damage is above 0 grams, and at most {MOST_GRAMS:,}.", "grams")


def hurt(frame: Frame, grams: Fraction, mix: Harm = HarmKind.REAL.mix) -> Ruling[Frame]:
    """A thing takes only the real part of the damage. Only real damage kills outright."""
    burden = grams * frame.fragility
    mix = mix if frame.living else Harm(mix.real)
    taken = Harm(*(round(burden * share / 100) if share else 0 for share in mix))
    harm = Harm(*(min(frame.mass, old + new) for old, new in zip(frame.harm, taken, strict=True)))
    kinds = listed([f"{kg(n)} {kind}" for kind, n in taken._asdict().items() if n]) or "nothing"
    bears = f"Its burden is now {kg(sum(harm))}, and its mass is {kg(frame.mass)}."
    steps = [Step(f"{figure(grams)} g at fragility {frame.fragility:,}: {kinds}. {bears}")]
    state = frame.state
    if harm.real >= frame.mass:
        state = Vitality.DEAD
        steps.append(
            Step("Real damage has reached its mass, so it is dead or destroyed.", warning=True)
        )
    elif sum(harm) >= frame.mass and state is Vitality.UP:
        state = Vitality.DOWN
        steps.append(Step("It collapses, but only real damage could have killed it.", house=True))
    return Ruling(replace(frame, harm=harm, state=state), tuple(steps))


def owes_mortality(frame: Frame, mix: Harm, rules: BodyRules) -> bool:
    """Whether the blow that it has just taken calls for a Mortality roll."""
    wounding = mix.real or (frame.living and mix.shock)
    alive = frame.state is not Vitality.DEAD
    return bool(wounding) and alive and frame.in_danger(sum(frame.harm), rules)


def _left(frame: Frame, burden: int) -> Fraction:
    return max(_LEAST_LEFT, Fraction(frame.mass - burden, frame.mass))


def resilience(frame: Frame, bm: Ruling[int], rules: ActionRules = DEFAULTS) -> Ruling[Check]:
    """The book's p(f) would make a scratch deadlier than LP50, so here p is 1 − f."""
    left = _left(frame, sum(frame.harm))
    score = bm.result * left
    told = (
        f"With a burden of {figure(100 * frame.factor)}% of its mass, Faith is BM {bm.result} × "
        f"{figure(left)}"
    )
    working = Step(f"{told} = {figure(score)}.", house=True)
    return at_faith(Ruling(score, (*bm.steps, working)), rules=rules)


def survive(
    frame: Frame, bm: int, rolled: Result, rules: BodyRules, *, untreated: bool = False
) -> Ruling[Frame]:
    """After a Mortality roll. A failure kills only if deadly damage alone would have caused it.

    That is real damage, and shock too once it has gone `untreated`.
    """
    if rolled.outcome.succeeds:
        return Ruling(frame)
    deadly = frame.harm.real + untreated * frame.harm.shock
    if frame.in_danger(deadly, rules) and rolled.tape.snake > bm * _left(frame, deadly):
        what = "untreated shock" if untreated else "real damage"
        return Ruling(replace(frame, state=Vitality.DEAD), (Step(f"The {what} is fatal."),))
    spared = "It only collapses, since its real damage alone would not have killed it."
    return Ruling(replace(frame, state=Vitality.DOWN), (Step(spared, house=True),))


def in_shock(frame: Frame, rules: BodyRules) -> bool:
    """Whether going untreated could kill it."""
    harm, alive = frame.harm, frame.state is not Vitality.DEAD
    return alive and harm.shock > 0 and frame.in_danger(harm.real + harm.shock, rules)


def rest(frame: Frame, hours: int, rules: BodyRules) -> Ruling[Frame]:
    """Fear, confusion and fatigue pass at once. Shock takes hours, and a wound whole days."""
    harm = Harm(
        max(0, frame.harm.real - frame.mass * rules.real_a_day * (hours // 24) // 100),
        max(0, frame.harm.shock - frame.mass * rules.shock_an_hour * hours // 100),
    )
    state = Vitality.UP if sum(harm) < frame.mass else Vitality.DOWN
    told = f"After {counted(hours, 'hour')}, {kg(harm.real)} of real damage"
    step = Step(f"{told} and {kg(harm.shock)} of shock are left.", house=True)
    return Ruling(replace(frame, harm=harm, state=state), (step,))
