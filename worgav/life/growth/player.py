from collections.abc import Sequence
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import prepared
from campaign.world.calendar.models import Clock, Era
from campaign.world.calendar.queries import today
from rules.worgav.growth import cost_of
from rules.worgav.skills import HIGHEST_LEVEL
from worgav.champions.models import LearnedSkill
from worgav.champions.player import Sheet
from worgav.life.growth.models import Course
from worgav.sections import section


class KnownCourse(TypedDict):
    id: str
    # Both are null for a place that was refused or given up.
    skill_id: str | None
    skill: str | None
    level: int
    school: str
    ends: str
    days_left: int


class Offer(TypedDict):
    skill_id: str
    skill: str
    level: int
    xp: int
    years: int
    affordable: bool


@prepared
def _taken(characters: Sequence[str]) -> QuerySet[Course]:
    rows = Course.objects.filter(character__in=characters).select_related("skill")
    return rows.order_by("ends", "serial")


@section("courses", "life/growth/courses.html", watches=(Course, LearnedSkill, Clock, Era), order=7)
def courses(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[KnownCourse]]:
    known: dict[str, list[KnownCourse]] = {character: [] for character in characters}
    now = today(campaign)
    for row in _taken(characters):
        known[row.character_id].append(
            {
                "id": row.key,
                "skill_id": row.skill_id and key_of(row.skill_id),
                "skill": row.skill.name if row.skill else None,
                "level": row.level,
                "school": row.place,
                "ends": now.on(row.ends).label,
                "days_left": row.ends - now.number,
            }
        )
    return known


def offers(sheet: Sheet, taking: list[KnownCourse]) -> list[Offer]:
    """The next level of each skill that is not in training, cheapest first."""
    busy = {course["skill_id"] for course in taking}
    skills = (skill for tier in sheet["tiers"] for skill in tier["skills"])
    return [
        {
            "skill_id": skill["id"],
            "skill": skill["name"],
            "level": skill["level"] + 1,
            "xp": (cost := cost_of(skill["level"] + 1)).xp,
            "years": cost.years,
            "affordable": cost.xp <= sheet["xp"],
        }
        for skill in sorted(skills, key=lambda skill: skill["level"])
        if skill["level"] < HIGHEST_LEVEL and skill["id"] not in busy
    ]
