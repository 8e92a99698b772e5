from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Faces, Key, Omittable
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.games.base_system.poisons.models import Poison, Poisoning
from campaign.games.base_system.poisons.passing import run_in, run_poisons, symptoms, wait_for
from campaign.games.base_system.poisons.queries import running
from campaign.games.base_system.vitals.queries import all_vitals
from campaign.games.base_system.vitals.services import Health, Who, change_body, find_living, health
from campaign.world.calendar.effects import CALENDAR_EFFECTS, CalendarEffect
from campaign.world.calendar.queries import today
from campaign.world.calendar.services import pass_time
from rules.base_system import courses, vitals
from rules.base_system.poisons import ONSET_UNITS, Application, Onset
from rules.dice import Dice
from rules.steps import Illegal, Step

CALENDAR_EFFECTS.add(CalendarEffect(run_poisons, Game.BASE, by_the_minute=True))


OwnDice = Annotated[Faces, Ask(help="The preview says which dice to roll.")]


class Poisoned(TypedDict):
    id: str
    # Minutes to the next effect, or null if there is to be none.
    next_in: int | None
    health: Health


@action("poison.dose", "Poisoning", Game.BASE)
def poison_someone(
    work: UnitOfWork,
    *,
    who: Who,
    poison: Annotated[Key, Ask(among=Poison)],
    resisted: Annotated[
        bool, Ask("They pass their Resist Poison Check", "It counts for all of this dose.")
    ] = False,
    known: Annotated[
        bool, Ask("They know what has poisoned them", "If not, their player sees only its effects.")
    ] = False,
    faces: OwnDice = None,
    by: Annotated[Omittable[Application], Ask("Applied by", none="The poison's usual way")] = None,
    wound: Annotated[int, Ask("Stamina Damage of the wound")] = 0,
    quick: Annotated[int, Ask("Minutes before a Quick poison acts", "1, or more if hardy.")] = 1,
    pace: Annotated[
        int, Ask("Onset, as a percentage", "100 for a humanoid. Less is faster.")
    ] = courses.USUAL_PACE,
) -> Poisoned:
    """Poison a character or an Individual. Unless it is `known`, a player sees only its effects.

    `resisted` says whether they passed the Resist Poison Check. `wound` is the Stamina Damage of
    the wound that let it in. `quick` is the minutes before a Quick poison acts. `pace` scales each
    Onset, as a percentage. `faces` are the Onset's d4, or the dice of an Immediate effect.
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
        steps.append(Step("Their player is not told about the poison, and sees only its effects."))
    work.explain(f"{victim} takes {used} by {by}", steps)
    work.say(f"{victim} was poisoned with {used}", secret=not known)
    if wound:
        work.save(*change_body(work, victim, vitals.hurt(victim.body, wound)))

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
    poisoning: Key,
    resisted: Annotated[Omittable[bool], Ask("They resist it this time")] = None,
    faces: OwnDice = None,
) -> Poisoned:
    """Advance to a poisoning's next effect, and apply it with your own dice or check.

    `resisted` applies only to this effect. Other effects that fall due first are rolled for you.
    """
    row, before = _find_running(work, poisoning), today(work.campaign)
    course = row.course
    now = max(before.moment, course.due or 0)
    # Paused, so that advancing the time does not apply this effect as well.
    row.due = None
    work.save(row)
    if now > before.moment:
        pass_time(work, before, now - before.moment)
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
    work.save(row, *change_body(work, victim, body, [Step(f"{row.poison}: {happened}.")], told))
    return _outlook(work, row, now)


@action("poison.cure", "Poisoning cured", Game.BASE)
def cure(work: UnitOfWork, *, poisoning: str) -> None:
    """Stop a poisoning. Its past effects remain. A victim who never knew of it is not told."""
    row = _find_running(work, poisoning)
    row.due = None
    work.save(row)
    if row.known:
        _tell(work, row, f"Cured of {row.poison}")
    work.say(f"{row.vitals} was cured of {row.poison}", secret=not row.known)
    work.explain(f"{row} is cured. Its past effects last until they wear off or are healed.")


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
    work.explain(f"{row.vitals} is told the poison's name, but not when it will act.")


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
    """Dice that also say what is to be rolled: in the preview, and in an error about typed dice."""
    rule = f"This rolls {', then '.join(wanted) or 'no dice'}."
    if work.preview and wanted and faces is None:
        work.explain(rule)
    try:
        with work.dice(faces) as dice:
            yield dice
    except Illegal as wrong:
        raise Invalid(f"{wrong.message} {rule}", wrong.field) from wrong
