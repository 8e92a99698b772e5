from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.games.base_system.poisons.models import Poison, Poisoning
from campaign.games.base_system.poisons.passing import run_in, run_poisons, symptoms, wait_for
from campaign.games.base_system.poisons.queries import running
from campaign.games.base_system.vitals.queries import all_vitals
from campaign.games.base_system.vitals.services import Health, find_living, health, undergo
from campaign.world.calendar.effects import CALENDAR_EFFECTS, CalendarEffect
from campaign.world.calendar.queries import today
from campaign.world.calendar.services import let_pass
from rules.base_system import courses, vitals
from rules.base_system.poisons import ONSET_UNITS, Application, Onset
from rules.dice import Dice
from rules.steps import Illegal, Step

CALENDAR_EFFECTS.add(CalendarEffect(run_poisons, Game.BASE, by_the_minute=True))


class Poisoned(TypedDict):
    id: str
    # Minutes to the next effect, or null if there is to be none.
    next_in: int | None
    health: Health


@action("poison.dose", "Poisoning", Game.BASE)
def poison_someone(
    work: UnitOfWork,
    *,
    who: str,
    poison: str,
    by: Application | None = None,
    resisted: bool = False,
    known: bool = False,
    wound: int = 0,
    quick: int = 1,
    pace: int = courses.USUAL_PACE,
    faces: Sequence[int] | None = None,
) -> Poisoned:
    """Poison a character or an Individual. Unless it is `known`, a player sees only its effects.

    `resisted` is your call on the Resist Poison Check, and `wound` the Stamina Damage that let it
    in. `quick` is the minutes for which they hold off a Quick poison, and `pace` each Onset as a
    percentage of a humanoid's. `faces` are the Onset's d4, or an Immediate effect's dice.
    """
    victim, used = find_living(work, who), work.find(Poison, poison, "poison")
    venom, now = used.venom, today(work.campaign).moment
    by = by or venom.application
    vitals.check_amounts(wound=wound)
    dosed = courses.dose(venom, by, resisted=resisted, quick=quick, pace=pace)
    course, steps = dosed.result, list(dosed.steps)
    if by is Application.INJECTION and not wound:
        steps.append(Step("Injection typically takes a wound of 1 Stamina or more.", warning=True))
    if victim.character_id and not known:
        steps.append(Step("Their player is not told, and sees only what it does to them."))
    work.explain(f"{victim} takes {used} by {by}", steps)
    work.say(f"{victim} was poisoned with {used}", secret=not known)
    if wound:
        work.save(*undergo(work, victim, vitals.hurt(victim.body, wound)))

    terms = {"resisted": resisted, "quick": quick, "pace": pace, "known": known}
    row = work.new(Poisoning, vitals=victim, poison=used, **terms)
    if known:
        _tell(work, row, f"Poisoned with {used}")
    at_once = course.dice_of_effect if venom.onset is Onset.IMMEDIATE else []
    wanted = [f"1d4 for the {venom.onset} of Onset"] if venom.onset in ONSET_UNITS else at_once
    with _rolling(work, faces, wanted if course.harm else []) as dice:
        row.follow(courses.begin(course, now, dice))
        work.save(row, *(run_in(work, victim, [row], now, now, dice) if row.due == now else []))
    return _outlook(work, row, now)


@action("poison.effect", "A poison's next effect", Game.BASE)
def take_effect(
    work: UnitOfWork,
    *,
    poisoning: str,
    resisted: bool | None = None,
    faces: Sequence[int] | None = None,
) -> Poisoned:
    """Let time pass up to a poisoning's next effect, and run that with your own dice or check.

    `resisted` holds for this effect alone. Whatever else falls due on the way rolls its own dice.
    """
    row, before = _find_running(work, poisoning), today(work.campaign)
    course = row.course
    now = max(before.moment, course.due or 0)
    # Held back, so that the time which passes does not roll it.
    row.due = None
    work.save(row)
    if now > before.moment:
        let_pass(work, before, now - before.moment)
    row.vitals = victim = all_vitals(work.campaign).get(id=row.vitals_id)
    passed = f"{work.entry.summary}. " if work.entry.summary else ""
    if victim.body.dead:
        work.say(f"{passed}{row.poison} ended, since {victim} is dead", secret=not row.known)
        return _outlook(work, row, now)

    work.say(f"{passed}{row.poison} took effect in {victim}", secret=not row.known)
    course = course if resisted is None else replace(course, resisted=resisted)
    work.explain(f"{row}: {course.venom.does(course.harm)}")
    with _rolling(work, faces, course.dice_of_effect) as dice:
        body, course, happened = courses.strike(victim.body, course, now, dice)
    row.follow(course)
    told = symptoms([row] if course.harm else [])
    work.save(row, *undergo(work, victim, body, [Step(f"{row.poison}: {happened}.")], told))
    return _outlook(work, row, now)


@action("poison.cure", "Poisoning cured", Game.BASE)
def cure(work: UnitOfWork, *, poisoning: str) -> None:
    """Stop a poisoning. What it has already done stays, and a victim who never knew is not told."""
    row = _find_running(work, poisoning)
    row.due = None
    work.save(row)
    if row.known:
        _tell(work, row, f"Cured of {row.poison}")
    work.say(f"{row.vitals} was cured of {row.poison}", secret=not row.known)
    work.explain(f"{row} has no more effects. What it has done stays until it passes or is healed.")


@action("poison.reveal", "Poisoning revealed", Game.BASE)
def reveal(work: UnitOfWork, *, poisoning: str) -> None:
    """Tell the victim that they are poisoned, and with what. They never learn its timing."""
    row = _find_running(work, poisoning)
    if row.known:
        raise Conflict(f"{row.vitals} already knows.")
    row.known = True
    work.save(row)
    _tell(work, row, f"Poisoned with {row.poison}")
    work.say(f"{row.vitals} learned of the {row.poison}")
    work.explain(f"{row.vitals} is told the poison's name, and nothing of its timing.")


def _find_running(work: UnitOfWork, key: str) -> Poisoning:
    found = work.find(Poisoning, key)
    row = running(work.campaign).filter(id=found.id).first()
    if row is None:
        raise Conflict("This poisoning is over.")
    work.read([row.poison])
    return row


def _tell(work: UnitOfWork, row: Poisoning, text: str) -> None:
    if row.vitals.character_id:
        work.save(notice(work, row.vitals.character_id, text))


def _outlook(work: UnitOfWork, row: Poisoning, now: int) -> Poisoned:
    if row.due is not None:
        work.explain(f"Its next effect is in {wait_for(row, now)}.")
    next_in = None if row.due is None else row.due - now
    return Poisoned(id=row.key, next_in=next_in, health=health(row.vitals))


@contextmanager
def _rolling(
    work: UnitOfWork, faces: Sequence[int] | None, wanted: Sequence[str]
) -> Iterator[Dice]:
    """Says which dice are rolled: in the preview, and to whoever types the wrong ones."""
    rule = f"This rolls {', then '.join(wanted) or 'no dice'}."
    if work.preview and wanted and faces is None:
        work.explain(rule)
    try:
        with work.dice(faces) as dice:
            yield dice
    except Illegal as wrong:
        raise Invalid(f"{wrong.message} {rule}", wrong.field) from wrong
