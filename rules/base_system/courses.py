"""How a dose of poison affects a body over time. Times are `GameDate.moment`s, in minutes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules.base_system.poisons import (
    DISABILITIES,
    ONSET_DIE,
    ONSET_UNITS,
    Application,
    Aspect,
    Effect,
    Harm,
    Onset,
    Recurrence,
    Venom,
)
from rules.base_system.vitals import Body, hurt
from rules.calendar import HOUR, span
from rules.dice import Dice
from rules.steps import Illegal, Ruling, Step
from rules.throws import Throw

PARALYSED = "Paralysed"
PENALTY_DIE = Throw(1, 4)
USUAL_PACE, MOST_PACE, MOST_QUICK = 100, 10_000, 60
# A poison that cannot kill may repeat forever. After this many effects at once, averages are used.
MOST_ROLLED = 150


@dataclass(frozen=True)
class Course:
    venom: Venom
    # The Onset of the coming effect, which a Degrading poison slows.
    onset: Onset
    # The moment of that effect, or None once the poisoning is over.
    due: int | None = None
    effects: int = 0
    resisted: bool = False
    # The minutes for which this victim holds off a Quick poison.
    quick: int = 1
    # Each Onset, as a percentage of a humanoid's.
    pace: int = USUAL_PACE

    @property
    def harm(self) -> Harm | None:
        return self.venom.resisted if self.resisted else self.venom.harm

    @property
    def can_kill(self) -> bool:
        return bool(self.harm and self.harm.effect in (Effect.STAMINA_DAMAGE, Effect.DEATH))

    def interval(self, rolled: int | Fraction) -> int:
        """The clock has nothing finer than a minute."""
        usual = rolled * ONSET_UNITS[self.onset] if self.onset in ONSET_UNITS else self.quick
        return max(1, usual * self.pace // USUAL_PACE)

    @property
    def outlook(self) -> str:
        """What the coming effect is, and what follows it."""
        does = self.venom.does(self.harm)
        if self.venom.recurrence is Recurrence.CYCLIC:
            return f"{does}, and again at each Onset ({self.onset.label}) until cured"
        if self.venom.recurs:
            slower = self.onset.slower.label
            return f"{does}, and again at ever slower Onsets (next: {slower}) until cured"
        return does

    @property
    def dice_of_effect(self) -> list[str]:
        """The dice that the coming effect rolls, in order."""
        venom, harm, rolled = self.venom, self.harm, []
        if harm and harm.effect is Effect.STAMINA_DAMAGE and harm.damage and harm.damage.count:
            rolled.append(f"{harm.damage} for damage")
        if harm and harm.effect in (*DISABILITIES, Effect.PARALYSIS) and not venom.permanent:
            rolled += [f"{venom.duration} for the hours"] * bool(venom.duration.count)
            rolled += ["1d4 for each new hour's penalties"] * (harm.effect is Effect.PARALYSIS)
        if venom.recurs and (onset := _following(self)) in ONSET_UNITS:
            rolled.append(f"1d4 for the {onset} to the next effect, if they live")
        return rolled


def dose(venom: Venom, by: Application, *, resisted: bool, quick: int, pace: int) -> Ruling[Course]:
    """Check a dose and describe it, before any dice are rolled. `begin` starts it."""
    if not by.does_for(venom.application):
        rule = "Any poison can be injected, and a contact poison can also be ingested"
        raise Illegal(f"{venom.name} works by {venom.application}, not {by}. {rule}.", "by")
    if not 1 <= quick <= MOST_QUICK:
        raise Illegal(f"A Quick poison acts after 1 to {MOST_QUICK} minutes.", "quick")
    if not 1 <= pace <= MOST_PACE:
        raise Illegal(f"An Onset is 1% to {MOST_PACE:,}% of the usual.", "pace")
    course = Course(venom, venom.onset, resisted=resisted, quick=quick, pace=pace)
    if course.harm is None:
        return Ruling(course, (Step("The Resist Poison Check negates it."),))
    steps = [Step("The Resist Poison Check reduces it.")] if resisted else []
    steps.append(Step(f"Onset: {venom.onset.label}. Then {course.outlook}."))
    if venom.onset is Onset.HOURS or venom.recurrence is Recurrence.DEGRADING_CYCLIC:
        steps.append(Step("An Onset of hours is taken to be 1–4 hours.", house=True))
    if venom.onset is Onset.QUICK:
        steps.append(Step(f"For this victim, a Quick poison takes {span(quick)}.", house=True))
    if pace != USUAL_PACE:
        steps.append(Step(f"Each Onset is {pace:,}% of the usual, and at least a minute."))
    if venom.permanent and course.harm.effect not in DISABILITIES:
        usual = "Normally only a disability is Permanent. You decide what lasts here."
        steps.append(Step(usual, warning=True))
    return Ruling(course, tuple(steps))


def begin(course: Course, now: int, dice: Dice) -> Course:
    if course.harm is None:
        return course
    return replace(course, due=now + (course.onset is not Onset.IMMEDIATE and _wait(course, dice)))


def strike(body: Body, course: Course, now: int, dice: Dice) -> tuple[Body, Course, str]:
    """One effect: the body after it, the course with its next effect set, and what happened."""
    body, happened = _suffer(body, course, now, dice)
    course = replace(course, effects=course.effects + 1, due=None)
    if course.venom.recurs and not body.dead:
        course = replace(course, onset=_following(course))
        course = replace(course, due=now + _wait(course, dice))
    return body, course, happened


def run(
    body: Body, courses: Sequence[Course], since: int, until: int, dice: Dice
) -> Ruling[tuple[Body, list[Course]]]:
    """Every effect that falls due in one body up to a moment, in the order that they fall."""
    courses, steps = list(courses), []
    rolled = [0] * len(courses)
    while not body.dead:
        coming = [(each.due, n) for n, each in enumerate(courses) if each.due is not None]
        if not coming or min(coming)[0] > until:
            break
        now, n = min(coming)
        name = courses[n].venom.name
        if rolled[n] >= MOST_ROLLED and not courses[n].can_kill:
            horizon = min([until, *(due for due, other in coming if courses[other].can_kill)])
            body, courses[n], skipped = _skip(body, courses[n], now, horizon)
            if skipped:
                averaged = f"{name} takes effect {skipped:,} more times, using average rolls."
                steps.append(Step(averaged, house=True))
                continue
        body, courses[n], happened = strike(body, courses[n], now, dice)
        rolled[n] += 1
        when = f"after {span(now - since)}" if now > since else "at once"
        steps.append(Step(f"{name}, {when}: {happened}."))
    if body.dead:
        courses = [replace(each, due=None) for each in courses]
    return Ruling((body.at(until), courses), tuple(steps))


def _following(course: Course) -> Onset:
    degrades = course.venom.recurrence is Recurrence.DEGRADING_CYCLIC
    return course.onset.slower if degrades else course.onset


def _wait(course: Course, dice: Dice) -> int:
    return course.interval(ONSET_DIE.roll(dice) if course.onset in ONSET_UNITS else 0)


def _suffer(body: Body, course: Course, now: int, dice: Dice) -> tuple[Body, str]:
    venom, harm = course.venom, course.harm
    if harm is None:
        return body, "resisted"
    if harm.effect is Effect.DEATH:
        return replace(body, stamina=0, critical=0), "Death"
    if harm.effect is Effect.UNCONSCIOUSNESS:
        return replace(body, stamina=0), "Unconsciousness"
    if harm.effect is Effect.STAMINA_DAMAGE:
        assert harm.damage
        damage = harm.damage.roll(dice)
        return hurt(body, damage), f"{damage:,} Stamina Damage"

    name = PARALYSED if harm.effect is Effect.PARALYSIS else venom.condition(harm.effect)
    spiritual = name != PARALYSED and venom.aspect is Aspect.SPIRITUAL
    shift = ", which may shift their Alignment" if spiritual else ""
    if venom.permanent:
        return body.lasting(name, None), f"{name} permanently{shift}"
    lasts = venom.duration.roll(dice) * HOUR
    happened = f"{name} for {span(lasts)}{shift}"
    if name == PARALYSED and (old := body.conditions.get(name, now)) is not None:
        # Hours that overlap an earlier paralysis add no more penalties.
        hours = (now + lasts) // HOUR - max(now, old) // HOUR
        penalties = sum(PENALTY_DIE.roll(dice) for _ in range(hours))
        body = replace(body, penalties=body.penalties + penalties)
        happened += f"; Activity Penalties +{penalties:,}"
    return body.lasting(name, now + lasts), happened


def _skip(body: Body, course: Course, now: int, horizon: int) -> tuple[Body, Course, int]:
    """Pass over all but the last effect before `horizon`. Each would only renew the one before."""
    interval = course.interval(ONSET_DIE.mean)
    skipped = (horizon - now) // interval
    due, paid_until = now + skipped * interval, body.conditions.get(PARALYSED, now)
    if course.harm and course.harm.effect is Effect.PARALYSIS and paid_until is not None:
        share = min(Fraction(1), course.venom.duration.mean * HOUR / interval)
        penalties = max(0, due - max(now, paid_until)) * share * PENALTY_DIE.mean // HOUR
        body = replace(body, penalties=body.penalties + penalties)
    return body, replace(course, due=due, effects=course.effects + skipped), skipped
