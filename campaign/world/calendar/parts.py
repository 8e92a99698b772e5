"""Puts a calendar together from the parts that a GM gives, and says what they come to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, TypedDict

from campaign.core.journal.arguments import Ask
from campaign.core.refusals import Invalid
from campaign.core.rows.names import tidy
from campaign.world.calendar import shapes
from rules import reshaping as rule
from rules.calendar import Epoch, GameDate, Reckoning
from rules.moons import Moon
from rules.steps import Step, counted
from rules.years import Leap, Season


class Parts(TypedDict, total=False):
    seasons: Annotated[shapes.SeasonNames, Ask(help="This world's name for any of the four.")]
    leap: shapes.LeapRule
    weekdays: Annotated[Sequence[str], Ask(most=rule.MOST_WEEKDAYS)]
    weekday: Annotated[str, Ask(help="Which of the weekdays today is.")]
    eras: Annotated[Sequence[shapes.PlainEra], Ask(help="Oldest first.", most=rule.MOST_EPOCHS)]
    moons: Annotated[Sequence[shapes.PlainMoon], Ask(most=rule.MOST_MOONS)]


def with_parts(today: GameDate, months: Sequence[shapes.PlainMonth], parts: Parts) -> Reckoning:
    """Today keeps its weekday and its moons, unless the parts say otherwise."""
    old, seasons = today.reckoning, parts.get("seasons", {})
    moons = parts.get("moons", shapes.plain_moons(today))
    eras = tuple(Epoch(tidy(each["name"]), each["first_year"]) for each in parts.get("eras", ()))
    shape = Reckoning(
        months=tuple(map(shapes.month_of, months)),
        season_names=tuple(tidy(str(seasons.get(s, today.season_name(s)))) for s in Season),
        leap=Leap(**parts["leap"]) if "leap" in parts else old.leap,
        weekdays=tuple(map(tidy, parts.get("weekdays", old.weekdays))),
        epochs=eras if "eras" in parts else old.epochs,
        moons=tuple(Moon(tidy(each["name"]), each["cycle"]) for each in moons),
    )
    new = rule.reshaped(today, shape)
    kept = today.next_weekday if today.next_weekday in new.weekdays else None
    if weekday := tidy(parts.get("weekday", "")) or kept or next(iter(new.weekdays), None):
        new = rule.with_weekday(new, weekday)
    count = today.number - new.origin
    aged = (m.aged(_age(today, m, given), count) for m, given in zip(new.moons, moons, strict=True))
    return replace(new, moons=tuple(aged))


def _age(today: GameDate, moon: Moon, given: shapes.PlainMoon) -> float:
    """An age is shown rounded, and sending that back must not move the moon."""
    count = today.number - today.reckoning.origin
    now = next((old.age(count) for old in today.reckoning.moons if old.name == moon.name), 0)
    age = given.get("age", now)
    if not 0 <= age <= rule.LONGEST_CYCLE:
        raise Invalid(f"A moon was last new 0 to {rule.LONGEST_CYCLE:,} days ago.", "moons")
    return now if age == round(now, 1) else age


def year_in_words(reckoning: Reckoning) -> str:
    months, days = len(reckoning.months), reckoning.years.length()
    return f"{counted(months, 'month')} and {counted(days, 'day')}"


def described(reckoning: Reckoning) -> Iterator[Step]:
    today, leap = reckoning.date(reckoning.since), reckoning.leap
    if leap.every:
        days = counted(reckoning.years.length(leap=True), "day")
        coming = reckoning.year_name(leap.after(today.year, 1))
        yield Step(f"A leap year has {days}. The next is {coming}.")
    if today.weekday:
        yield Step(
            f"A week has {counted(len(reckoning.weekdays), 'day')}. Today is {today.weekday}."
        )
    for moon, phase in today.moons:
        yield Step(f"{moon.name} today: {phase.label.lower()}.")
