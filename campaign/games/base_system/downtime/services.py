from collections.abc import Sequence
from typing import Annotated

from django.db.models import F

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Omittable, Party
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows.models import GameRow
from campaign.core.rows.names import tidy
from campaign.games.base_system.downtime.models import Downtime, Livelihood
from campaign.games.base_system.downtime.queries import Chart
from campaign.games.base_system.experience.models import XpSource
from campaign.games.base_system.experience.services import grant
from campaign.world.calendar.effects import CALENDAR_EFFECTS, CalendarEffect
from campaign.world.calendar.queries import today
from campaign.world.cast.models import CastMember, Kind
from rules.base_system import downtime as rule
from rules.base_system.downtime import Ambition, Pastime
from rules.calendar import GameDate
from rules.steps import Step, counted, listed

MOST_NAMED = 100

Monthly = Annotated[
    int,
    Ask("XP a month", "Usually 1. Give more for working toward a goal.", initial=1, needed=True),
]


@action("downtime.set", "Idle, retired or adventuring", Game.BASE)
def set_pastime(
    work: UnitOfWork,
    *,
    characters: Annotated[Party, Ask("Who")],
    pastime: Annotated[Pastime, Ask("From today they are", initial=Pastime.IDLE, chips=True)],
    monthly: Monthly = rule.IDLE_XP,
    goal: Annotated[str, Ask(help="What they use the time for, if anything.")] = "",
    ambition: Ambition = Ambition.MODERATE,
) -> None:
    """Mark characters as idle, retired or adventuring, from today.

    Each whole month, an idle one earns `monthly` XP and a retired one earns by `ambition`. Players
    read `goal`. If `pastime` stays the same, the current month still counts.
    """
    who = work.find_all(Character, characters, "characters")
    if not who:
        raise Invalid("Choose at least one character.", "characters")
    rule.check_pastime(pastime, monthly, ambition)
    held = {row.character_id: row for row in Downtime.objects.filter(character__in=who)}
    names = listed([character.name for character in who])
    work.say(f"{names} {'are' if who[1:] else 'is'} {pastime}")
    if pastime is Pastime.ADVENTURING:
        work.delete(*held.values())
        work.explain(f"{names} will no longer earn XP each month.")
        return
    now, chart, rows = today(work.campaign), Chart(work.campaign), []
    for character in who:
        row = held.get(character.id) or work.new(Downtime, character=character)
        if row.pastime != pastime:
            row.pastime, row.since, row.carried = pastime, now.number, 0
        row.monthly, row.goal, row.ambition = monthly, tidy(goal), ambition
        rows.append(row)
        work.explain(f"{character}: {pastime} since {now.on(row.since)}", [_rate(row, chart)])
    work.save(*rows)


@action("downtime.ambition", "An Individual's ambition", Game.BASE)
def set_ambition(
    work: UnitOfWork,
    *,
    individuals: Annotated[
        Sequence[Key], Ask("Who", among=CastMember, where={"kind": Kind.INDIVIDUAL})
    ],
    ambition: Annotated[
        Ambition | None, Ask(initial=Ambition.MODERATE, blank=True, none="None", chips=True)
    ],
    race: Annotated[Omittable[str], Ask(help="Your XP chart may have a row for it.")] = None,
    skill: Annotated[Omittable[str], Ask("Devoted to", "Such as Smithing.")] = None,
    years: Annotated[
        Omittable[int],
        Ask("Years at it so far", "Sets their XP to this many years' worth. Empty keeps their XP."),
    ] = None,
) -> None:
    """Individuals earn XP by Race and ambition as each month ends. A null ambition stops that.

    `years` sets their XP to what that many years at this ambition earn. Players see none of this.
    """
    who = work.find_all(CastMember, individuals, "individuals")
    if not who or any(each.is_affiliation for each in who):
        raise Invalid("Choose one or more Individuals, and no Affiliation.", "individuals")
    if years is not None and not ambition:
        raise Invalid("Choose an ambition, or leave the years empty.", "years")
    held = {row.individual_id: row for row in Livelihood.objects.filter(individual__in=who)}
    chart, rows = Chart(work.campaign), []
    for each in who:
        row = held.get(each.id) or work.new(Livelihood, individual=each)
        row.ambition = ambition or ""
        row.race = row.race if race is None else tidy(race)
        row.skill = row.skill if skill is None else tidy(skill)
        if years is not None:
            row.xp, row.carried = rule.lifetime(years, chart.yearly(row.race, row.ambition)), 0
        rows.append(row)
    work.read(chart.rows if years else [])
    work.save(*rows)
    names = listed([each.name for each in who], 5)
    what = f"{ambition.label} Ambition" if ambition else "No ambition"
    work.say(f"{what} for {names}", secret=True)
    rates = dict.fromkeys(chart.working(row.race, row.ambition) for row in rows if ambition)
    totals = [f"{each} has {row.xp:,} XP" for each, row in zip(who, rows, strict=True)]
    work.explain(f"{what} for {names}", [*rates, Step(f"{listed(totals, 5)}.")])


def pay_characters(work: UnitOfWork, before: GameDate, after: GameDate) -> None:
    resting = Downtime.objects.filter(campaign=work.campaign, since__lt=after.number)
    resting = resting.exclude(character__vitals__critical=0)
    resting = resting.exclude(character__archived=True, pastime=Pastime.IDLE)
    due = []
    for row in resting.select_related("character").order_by("serial"):
        began = after.on(row.since)
        if months := rule.whole_months(max(before, began), after, began.day):
            due.append((row, months))
    if not due:
        return
    chart = Chart(work.campaign)
    rows: list[GameRow] = []
    for row, months in due:
        who, points = row.character, row.monthly * months
        if row.pastime == Pastime.RETIRED:
            work.read(chart.rows)
            yearly = chart.yearly(who.race, row.ambition)
            points, row.carried = rule.accrue(yearly, months, row.carried, after)
        rows.append(row)
        if points:
            goal = f": {row.goal}" if row.goal and row.pastime == Pastime.IDLE else ""
            reason = f"{counted(months, 'month')} {row.pastime}{goal}"
            rows += grant(work, who, points, XpSource(row.pastime), reason)
            work.explain(f"{who}: {points:,} XP for {reason}", [_rate(row, chart)])
    work.save(*rows)


def pay_individuals(work: UnitOfWork, before: GameDate, after: GameDate) -> None:
    if not (months := rule.whole_months(before, after)):
        return
    living = Livelihood.objects.filter(individual__archived=False, individual__dead=False)
    striving = living.filter(campaign=work.campaign).exclude(ambition="")
    rows = list(striving.annotate(name=F("individual__name")).order_by("serial"))
    if not rows:
        return
    chart, gains = Chart(work.campaign), []
    for row in rows:
        yearly = chart.yearly(row.race, row.ambition)
        points, row.carried = rule.accrue(yearly, months, row.carried, after)
        row.xp += points
        gains += [f"{row.name} +{points:,}, to {row.xp:,}"] if points else []
    work.read(chart.rows)
    work.save(*rows)
    if gains:
        who = "What each one earned" if len(gains) <= MOST_NAMED else f"The first {MOST_NAMED}"
        named = Step(who, details=tuple(gains[:MOST_NAMED]))
        work.explain(f"XP for {counted(len(gains), 'Individual')}, by their ambition", [named])


def _rate(row: Downtime, chart: Chart) -> Step:
    if row.pastime == Pastime.RETIRED:
        return chart.working(row.character.race, row.ambition)
    return Step(f"{row.monthly} XP for each whole month.")


CALENDAR_EFFECTS.add(CalendarEffect(pay_characters, Game.BASE))
CALENDAR_EFFECTS.add(CalendarEffect(pay_individuals, Game.BASE))
