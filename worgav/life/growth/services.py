from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name, Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows.models import GameRow
from campaign.world.calendar.effects import CALENDAR_EFFECTS, CalendarEffect
from campaign.world.calendar.queries import today
from rules.calendar import GameDate
from rules.steps import Step, counted
from rules.worgav.growth import next_level
from rules.worgav.schools import School
from worgav.champions.models import Champion, LearnedSkill
from worgav.champions.services import find_champion, save_champion, teach
from worgav.life.growth.house_rules import SCHOOL_RULES
from worgav.life.growth.models import Course
from worgav.life.growth.schools import Schools
from worgav.life.guardians.events import Tried, finished_champion, news, owned, report, tried
from worgav.rolls.dice import MayReroll, TypedTape

LONGEST_COURSE = 20


class Raised(TypedDict):
    level: int
    xp: int
    # The day on which training ends, from level 5.
    ends: str | None


@action("skill.raise", "XP spent on a level", Game.WORGAV, for_players=True)
def raise_skill(
    work: UnitOfWork,
    *,
    character: str,
    skill: Key,
    level: Annotated[Omittable[int], Ask(needed=True)] = None,
) -> Raised:
    """Spend banked XP on a skill's next level. From level 5, it comes after a year of training.

    `level` is the one expected, so that a stale page cannot buy another.
    """
    champion = finished_champion(work, character)
    try:
        row = owned(work, LearnedSkill, champion, skill, "skill", archived=False)
    except Invalid as absent:
        raise Invalid(f"{absent} XP buys levels; new skills need a school.", "skill") from absent
    courses, now = _courses(work, champion), today(work.campaign)
    if course := next((each for each in courses if each.skill_id == row.id), None):
        raise Conflict(f"{row} is already in training, until {now.on(course.ends)}.", "skill")
    cost, wanted = next_level(row.level, champion.xp, level), row.level + 1
    champion.xp -= cost.xp
    save_champion(work, champion)
    steps = [Step(f"Level {wanted} costs {cost.xp:,} XP, leaving {champion.xp:,}.")]
    ends = None
    if cost.years:
        _check_room(work, champion, courses, "skill")
        ends = _years_on(now, cost.years)
        work.create(Course, character=champion.character, skill=row, level=wanted, ends=ends.number)
        headline = f"Began a year's training for {row} level {wanted}, until {ends}"
    else:
        row.level = wanted
        work.save(row)
        headline = f"Raised {row} to level {wanted}"
    report(work, champion.character, headline, steps)
    return {"level": row.level, "xp": champion.xp, "ends": ends.label if ends else None}


@action("school.apply", "School applications", Game.WORGAV, for_players=True)
def apply_to_school(
    work: UnitOfWork,
    *,
    character: str,
    school: School,
    skill: Annotated[Name, Ask(help="Its name.")],
    abilities: Annotated[
        Name, Ask(help="Such as `DL`, for a skill that has none in the table.")
    ] = "",
    years: int = 1,
    tape: TypedTape = "",
    reroll: MayReroll = True,
) -> Tried:
    """Roll for admission. The new skill starts at level 0, and is 1 on graduation."""
    champion, schools = finished_champion(work, character), Schools.read(work)
    who, now, courses = champion.character, today(work.campaign), _courses(work, champion)
    if not 1 <= years <= LONGEST_COURSE:
        raise Invalid(f"A course lasts 1 to {LONGEST_COURSE} years.", "years")
    if refusal := next((course for course in courses if not course.skill_id), None):
        again = f"The next application can be made on {now.on(refusal.ends)}."
        raise Conflict(f"{who} has no place at {refusal.place}. {again}", "school")
    _check_room(work, champion, courses, "school")
    wanted = schools.new_skill(work, champion, school, skill, abilities)

    rolled = schools.examine(work, champion, school, tape, reroll=reroll)
    steps = [*wanted.steps, *rolled.steps, Step("Admission needs a Hit or better.", house=True)]
    course = work.new(Course, character=who, school=school.value)
    if rolled.result.outcome.succeeds:
        (course.skill,) = teach(work, champion, [(wanted.result, 0)])
        ends = _years_on(now, years)
        headline = f"Admitted to {school.label}: {course.skill} at level 0, and level 1 on {ends}"
    else:
        ends = now.plus(schools.rules.reapply_days)
        headline = f"Refused by {school.label}, and may apply again on {ends}"
    course.ends = ends.number
    work.save(course)
    report(work, who, headline, steps)
    return tried(rolled.result)


@action("course.quit", "Course left", Game.WORGAV, for_players=True)
def quit_course(work: UnitOfWork, *, character: str, course: Key) -> None:
    """Leave a course unfinished. The skill keeps its level, and no XP comes back.

    Whoever leaves a school waits to apply again, as if refused.
    """
    champion = find_champion(work, character)
    row = owned(work, Course, champion, course, "course", skill__isnull=False)
    work.delete(row)
    steps = []
    if row.school:
        # Without a wait, a player could join and leave schools all day, gaining a skill each time.
        again = today(work.campaign).plus(SCHOOL_RULES.read(work).reapply_days)
        work.create(Course, character=champion.character, school=row.school, ends=again.number)
        steps.append(Step(f"The next application can be made on {again}.", house=True))
    report(work, champion.character, f"Gave up training in {row.skill}", steps)


def finish_courses(work: UnitOfWork, before: GameDate, after: GameDate) -> None:
    over = Course.objects.filter(campaign=work.campaign, ends__lte=after.number)
    courses = list(over.select_related("character", "skill").order_by("ends", "serial"))
    rows: list[GameRow] = []
    for course in courses:
        if skill := course.skill:
            skill.level = max(skill.level, course.level)
            done = f"Graduated from {course.place}" if course.school else "Finished training"
            headline = f"{done} on {after.on(course.ends)}: {skill} is level {skill.level}"
            steps = [Step("The GM adds the life experiences of those years.")] * bool(course.school)
            rows += [skill, *news(work, course.character, headline, steps)]
    work.delete(*courses)
    work.save(*rows)


CALENDAR_EFFECTS.add(CalendarEffect(finish_courses, Game.WORGAV))


def _courses(work: UnitOfWork, champion: Champion) -> list[Course]:
    return work.read(Course.objects.filter(character=champion.character_id))


def _check_room(work: UnitOfWork, champion: Champion, courses: list[Course], field: str) -> None:
    most = SCHOOL_RULES.read(work).courses
    if sum(bool(course.skill_id) for course in courses) >= most:
        told = f"{champion} is already in training, and can take {counted(most, 'course')} at once."
        raise Conflict(told, field)


def _years_on(now: GameDate, years: int) -> GameDate:
    return now.years_later(years)
