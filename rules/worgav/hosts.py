"""Hosts: leaving one, what the Guardian keeps, and recovering in the next one."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from rules.dice import Dice
from rules.steps import Illegal, Ruling, Step, counted
from rules.worgav.abilities import Abilities
from rules.worgav.actions import Check, Outcome
from rules.worgav.dice import figure, roll
from rules.worgav.faith import DEFAULTS, ActionRules
from rules.worgav.skills import Skill, Tier
from rules.worgav.trials import ALL_SIX, trial

FADE_DAYS = HENCHMAN_DAYS = 30
CLONE_RENT = DELIVERY_FEE = 1_000
DELIVERY_DAYS = 1
RECOVERY_HOURS = 6
# Even the slowest recovery has reached its ceiling by then.
FULL_RECOVERY_HOURS = 24
LIFESPAN = 1_000
PROTEGE_AGES = range(8, 13)


class Body(StrEnum):
    SCAB = "scab"
    ORDINARY = "ordinary"
    PROTEGE = "protege"
    COMBAT_MALE = "combat_male"
    COMBAT_FEMALE = "combat_female"
    HENCHMAN = "henchman"
    CLONE = "clone"

    @property
    def label(self) -> str:
        if self in (Body.COMBAT_MALE, Body.COMBAT_FEMALE):
            return f"Perfect {self.replace('_', ' ').title()}"
        return {Body.PROTEGE: "Protégé", Body.ORDINARY: "Ordinary host"}.get(self, self.title())


FIRST_BODIES = tuple(body for body in Body if body not in (Body.HENCHMAN, Body.CLONE))
BOOK_PRICES = {Body.SCAB: 0, Body.COMBAT_MALE: 6_000, Body.COMBAT_FEMALE: 15_000}
BOOK_TRAITS = {
    Body.COMBAT_MALE: (
        "196 cm, 95 kgf. Strength 230 kgf, bench press 145 kgf, punch 920 J, sprint 34 km/h, "
        "jumps 81 cm up and 7.7 m along."
    ),
    Body.COMBAT_FEMALE: (
        "173 cm, 68 kgf. Strength 204 kgf, bench press 75 kgf, punch 600 J, sprint 29 km/h, "
        "jumps 65 cm up and 5.9 m along."
    ),
}


@dataclass(frozen=True)
class HostRules:
    body_bank_factor: Fraction = Fraction(3)
    starting_clones: int = 6
    any_host_downloads: int = 1
    insane_rate: int = 25
    insane_ceiling: int = 70


def check_age(body: Body, age: int | None, field: str = "age") -> None:
    if body is Body.PROTEGE and age not in PROTEGE_AGES:
        raise Illegal(f"A Protégé is {PROTEGE_AGES[0]} to {PROTEGE_AGES[-1]} years old.", field)
    if age is not None and not 1 <= age <= LIFESPAN:
        raise Illegal(f"A host is 1 to {LIFESPAN:,} years old.", field)


class Parting(StrEnum):
    DEATH = "death"
    SEPARATION = "separation"
    DEPARTURE = "departure"

    @property
    def label(self) -> str:
        return {
            Parting.DEATH: "The host has died",
            Parting.SEPARATION: "The Guardian is forced out",
            Parting.DEPARTURE: "The Guardian chooses to leave",
        }[self]

    @property
    def uses(self) -> str:
        return "EP" if self is Parting.SEPARATION else ALL_SIX


def survival(
    way: Parting, abilities: Abilities, level: int = 0, rules: ActionRules = DEFAULTS
) -> Ruling[Check]:
    """What a living host rolls as its Guardian goes. It dies on a fumble."""
    if way is Parting.SEPARATION:
        return trial(abilities, way.uses, Fraction(4), level=level, rules=rules)
    return trial(abilities, way.uses, Fraction(7), deadly=True, rules=rules)


class Memory(StrEnum):
    KINETIC = "kinetic"
    CONCEPTUAL = "conceptual"
    MYSTERY = "mystery"

    @property
    def label(self) -> str:
        return "Mystery lore" if self is Memory.MYSTERY else self.title()


def usual_memory(skill: Skill) -> Memory:
    """A house rule: attacks, Dexterity skills and Endurance or Power skills are kinetic."""
    if skill.occult:
        return Memory.MYSTERY
    bodily = skill.attack or "D" in skill.abilities or set(skill.abilities) <= set("EP")
    return Memory.KINETIC if bodily else Memory.CONCEPTUAL


def fades(skill: Skill, memory: Memory) -> bool:
    return memory is Memory.KINETIC and skill.tier <= Tier.ADVANCED


def needs_host(skill: Skill, memory: Memory) -> bool:
    """The mascot cannot use it: it is muscle memory, or for combat."""
    return skill.attack or fades(skill, memory)


def fate(skill: Skill, memory: Memory) -> str:
    if fades(skill, memory):
        return f"Fades after {FADE_DAYS} days with no host"
    why = "above Tier 3" if skill.tier > Tier.ADVANCED else memory.label.replace("Con", "con")
    return f"Kept: {why}"


@dataclass(frozen=True)
class Recovery:
    """Both are percentages of skill. `rate` is regained in each six hours."""

    rate: int
    ceiling: Fraction
    coma: bool = False
    insane: bool = False

    def after(self, hours: int) -> Fraction:
        return min(self.ceiling, Fraction(self.rate * (hours // RECOVERY_HOURS)))


def body_bank(outcome: Outcome, rules: HostRules) -> Ruling[Recovery]:
    result = {
        Outcome.MIGHTY: Recovery(100, Fraction("99.99")),
        Outcome.HEAVY: Recovery(50, Fraction(98)),
        Outcome.HIT: Recovery(25, Fraction(95)),
        Outcome.MISS: Recovery(25, Fraction(70), coma=True),
        Outcome.FUMBLE: Recovery(rules.insane_rate, Fraction(rules.insane_ceiling), insane=True),
    }[outcome]
    told = f"Skill returns by {result.rate}% every {RECOVERY_HOURS} hours"
    steps = [Step(f"{told}, up to {figure(result.ceiling)}%.", house=result.insane)]
    if result.coma:
        steps.append(Step("The host is in a coma, and rolls for insanity.", warning=True))
    if result.insane:
        told = "The host is insane, attacks everyone unless restrained, and gains a peculiarity."
        steps.append(Step(told, warning=True))
    return Ruling(result, tuple(steps))


def clone_age(host_age: int, dice: Dice) -> Ruling[int]:
    """An NPD10 of years younger than the host, in whole years, and at least 1."""
    tape = roll(dice)
    age = max(1, host_age - int(tape.snake))
    told = f"{tape}: {counted(host_age - age, 'year')} younger than the host, so {age}."
    return Ruling(age, (Step(told),))
