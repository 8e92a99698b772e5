from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, TypedDict, Unpack

from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Omittable, Version
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.world.calendar.effects import CALENDAR_EFFECTS
from campaign.world.calendar.models import Clock, Era
from campaign.world.calendar.parts import Parts, described, with_parts, year_in_words
from campaign.world.calendar.queries import today
from campaign.world.calendar.shapes import PlainMonth
from rules import calendar as rule
from rules.calendar import DAY, HOUR, GameDate, Reckoning
from rules.reshaping import MOST_MONTHS, REAL_WORLD, redated, reshaped
from rules.steps import Step

LONGEST_ADVANCE = 100_000
_MINUTES = {"days": DAY, "hours": HOUR, "minutes": 1}


MonthNumber = Annotated[Omittable[int], Ask(help="Its place in the year, from 1.")]


class Dated(TypedDict):
    date: str
    day_number: int
    time: str | None


@action("calendar.advance", "Time passed")
def advance(
    work: UnitOfWork,
    *,
    days: Omittable[int] = None,
    hours: Omittable[int] = None,
    minutes: Omittable[int] = None,
    year: Omittable[int] = None,
    month: MonthNumber = None,
    day: Omittable[int] = None,
    time: Annotated[str, Ask(help="Such as 21:30.")] = "",
) -> Dated:
    """Advance by a length of time, or to a date, and run whatever falls due on the way.

    With neither, one day passes. Missing parts of a date are taken from today. A `time` without a
    date means the next time that the clock shows it.
    """
    before = today(work.campaign)
    lengths = {"days": days, "hours": hours, "minutes": minutes}
    given = {unit: many for unit, many in lengths.items() if many is not None}
    if (year, month, day, time) == (None, None, None, ""):
        given = given or {"days": 1}
        if negative := [unit for unit, many in given.items() if many < 0]:
            raise Invalid("Time only runs forward. To go back, undo.", negative[0])
        length, field = sum(many * _MINUTES[unit] for unit, many in given.items()), min(given)
    elif given:
        raise Invalid("Give a length of time or a date, not both.", min(given))
    else:
        length, field = _minutes_until(before, year, month, day, time), "day"
        if length < 1:
            raise Invalid(
                f"It is already {before.in_full}. To go back, undo or set the date.", field
            )
    if not 1 <= length <= LONGEST_ADVANCE * DAY:
        raise Invalid(f"Advance by at least a minute and at most {LONGEST_ADVANCE:,} days.", field)
    return pass_time(work, before, length)


def pass_time(work: UnitOfWork, before: GameDate, minutes: int) -> Dated:
    after = before.later(minutes)
    dated = _save_today(work, after)
    work.say(f"{rule.span(minutes)} passed, to {after.in_full}")
    turned = [Step(f"The season is now {after.season_name()}.")]
    hours = f"{after}, {rule.time_of(before.since_midnight)} → {after.time}"
    days = f"{before.in_full} → {after.in_full}"
    work.explain(days if after > before else hours, turned if after.season != before.season else [])
    for effect in CALENDAR_EFFECTS:
        if work.campaign.plays(effect.game) and (effect.by_the_minute or after > before):
            effect.run(work, before, after)
    return dated


@action("calendar.set", "Date set")
def set_date(
    work: UnitOfWork,
    *,
    year: Omittable[int] = None,
    month: MonthNumber = None,
    day: Omittable[int] = None,
    time: Annotated[Omittable[str], Ask(help="Such as 21:30.")] = None,
) -> Dated:
    """Correct today's date or time. No time passes, so nothing falls due and no timer changes.

    An empty `time` stops tracking the time of day.
    """
    before = today(work.campaign)
    reckoning = redated(before, *_filled(before, year, month, day))
    minute = before.minute if time is None else rule.minute_of(time) if time else None
    after = _adopt(work, before, reckoning, minute)
    work.say(f"Set the date to {after.in_full}")
    return _save_today(work, after)


@action("calendar.reshape", "Calendar changed")
def reshape(
    work: UnitOfWork,
    *,
    months: Annotated[Sequence[PlainMonth], Ask(most=MOST_MONTHS)],
    version: Version = None,
    **parts: Unpack[Parts],
) -> Dated:
    """Use this calendar from today on. Any other part that is left out stays as it is."""
    before = today(work.campaign)
    work.expect(Era(version=len(before.calendar.reckonings)), version)
    reckoning = with_parts(before, months, parts)
    work.say(f"Changed the calendar to a year of {year_in_words(reckoning)}")
    return _reshape(work, before, reckoning)


@action("calendar.real_world", "Real world's calendar adopted")
def use_real_world(work: UnitOfWork) -> Dated:
    """Use the real world's months, weekdays, leap years and moon from today on."""
    before = today(work.campaign)
    work.say("Changed the calendar to the real world's")
    return _reshape(work, before, reshaped(before, REAL_WORLD))


def _reshape(work: UnitOfWork, before: GameDate, reckoning: Reckoning) -> Dated:
    work.explain(f"A year has {year_in_words(reckoning)}.", described(reckoning))
    return _save_today(work, _adopt(work, before, reckoning, before.minute))


def _filled(
    now: GameDate, year: int | None, month: int | None, day: int | None
) -> tuple[int, int, int]:
    return (
        now.year if year is None else year,
        now.month if month is None else month,
        now.day if day is None else day,
    )


def _minutes_until(
    now: GameDate, year: int | None, month: int | None, day: int | None, time: str
) -> int:
    ahead = rule.minute_of(time) - now.since_midnight if time else 0
    if (year, month, day) == (None, None, None):
        return ahead % DAY or DAY
    return rule.days_until(now, *_filled(now, year, month, day)) * DAY + ahead


def _adopt(
    work: UnitOfWork, before: GameDate, reckoning: Reckoning, minute: int | None
) -> GameDate:
    work.create(Era, **Era.fields_of(reckoning))
    renamed = reckoning.date(before.number)
    after = replace(renamed, minute=minute, moment=before.moment)
    kept = Step("No time passes. Past days keep their dates, and timers are not affected.")
    was, now = before.in_full, after.in_full
    work.explain(f"Today stays {now}." if was == now else f"Today, {was}, becomes {now}.", [kept])
    return after


def _save_today(work: UnitOfWork, date: GameDate) -> Dated:
    clock = Clock.objects.filter(campaign=work.campaign).first() or work.new(Clock)
    clock.day, clock.date = work.entry.day, work.entry.date = date.number, date.label
    clock.minute, clock.moment = date.minute, date.moment
    # Written even if it is unchanged, so that the calendar's changes are undone in order.
    work.save(clock, revised=True)
    return {"date": date.label, "day_number": date.number, "time": date.time}
