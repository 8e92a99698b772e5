"""What a poison is: its form and application, Onset, effect and recurrence."""

from dataclasses import dataclass

from rules.calendar import DAY, HOUR
from rules.labels import Titled
from rules.steps import Illegal
from rules.throws import Throw

ONSET_DIE = Throw(1, 4)
USUAL_PARALYSIS = Throw(1, 6)


class Form(Titled):
    LIQUID = "liquid"
    SOLID = "solid"
    GAS = "gas"


class Application(Titled):
    """Each way also works for poisons that need an earlier one. Inhaling counts as ingestion."""

    CONTACT = "contact"
    INGESTION = "ingestion"
    INJECTION = "injection"

    def does_for(self, needed: Application) -> bool:
        return list(Application).index(self) >= list(Application).index(needed)


class Onset(Titled):
    IMMEDIATE = "immediate"
    QUICK = "quick"
    MINUTES = "minutes"
    HOURS = "hours"
    DAYS = "days"

    @property
    def label(self) -> str:
        return f"1–4 {self}" if self in ONSET_UNITS else self.title()

    @property
    def slower(self) -> Onset:
        return [*Onset, Onset.DAYS][list(Onset).index(self) + 1]


ONSET_UNITS = {Onset.MINUTES: 1, Onset.HOURS: HOUR, Onset.DAYS: DAY}


class Effect(Titled):
    STAMINA_DAMAGE = "stamina_damage"
    DEATH = "death"
    MINOR_DISABILITY = "minor_disability"
    MAJOR_DISABILITY = "major_disability"
    PARALYSIS = "paralysis"
    UNCONSCIOUSNESS = "unconsciousness"


DISABILITIES = {Effect.MINOR_DISABILITY: "Minor", Effect.MAJOR_DISABILITY: "Major"}


class Aspect(Titled):
    PHYSICAL = "physical"
    MENTAL = "mental"
    SPIRITUAL = "spiritual"


class Recurrence(Titled):
    NONE = "none"
    PERMANENT = "permanent"
    CYCLIC = "cyclic"
    DEGRADING_CYCLIC = "degrading_cyclic"


@dataclass(frozen=True)
class Harm:
    effect: Effect
    # For Stamina Damage.
    damage: Throw | None = None


@dataclass(frozen=True)
class Venom:
    """A poison's numbers. The book's charts are lost, so they are the GM's."""

    name: str
    application: Application
    onset: Onset
    harm: Harm
    recurrence: Recurrence = Recurrence.NONE
    # Its effect after a successful Resist Poison Check, or None if the check negates it.
    resisted: Harm | None = None
    # How long a paralysis or a disability lasts.
    hours: Throw | None = None
    aspect: Aspect = Aspect.PHYSICAL
    disability: str = ""

    @property
    def permanent(self) -> bool:
        return self.recurrence is Recurrence.PERMANENT

    @property
    def recurs(self) -> bool:
        return self.recurrence in (Recurrence.CYCLIC, Recurrence.DEGRADING_CYCLIC)

    @property
    def duration(self) -> Throw:
        return self.hours or USUAL_PARALYSIS

    def condition(self, effect: Effect) -> str:
        named = f"{DISABILITIES[effect]} {self.aspect.label} Disability"
        return f"{named} ({self.disability})" if self.disability else named

    def does(self, harm: Harm | None) -> str:
        if harm is None:
            return "no effect"
        lasts = "permanently" if self.permanent else f"for {self.duration} hours"
        if harm.effect in DISABILITIES:
            return f"{self.condition(harm.effect)} {lasts}"
        if harm.effect is Effect.PARALYSIS:
            return f"Paralysis {lasts}"
        if harm.effect is Effect.STAMINA_DAMAGE:
            return f"{harm.damage} Stamina Damage"
        return harm.effect.label


def check(venom: Venom) -> None:
    if venom.recurrence is Recurrence.CYCLIC and venom.onset is Onset.IMMEDIATE:
        raise Illegal(
            "A Cyclic poison repeats after each Onset, so its Onset cannot be Immediate. "
            "Choose another Onset, or Degrading Cyclic.",
            "recurrence",
        )
    for field, harm in {"damage": venom.harm, "resisted_damage": venom.resisted}.items():
        if harm and harm.effect is Effect.STAMINA_DAMAGE and not harm.damage:
            raise Illegal("Say how much Stamina Damage it does, such as 2d6.", field)
        if harm and harm.effect in DISABILITIES and not (venom.hours or venom.permanent):
            raise Illegal("Say how many hours the disability lasts, or make it Permanent.", "hours")
