from collections.abc import Sequence
from datetime import datetime
from typing import TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import ShownStep
from campaign.core.rows.prepared import prepared
from rules.worgav.growth import universal_fill
from worgav.champions.models import LearnedSkill
from worgav.champions.queries import learned_by
from worgav.champions.tables import named
from worgav.life.guardians.models import Guardian, LifeEvent, Profession
from worgav.sections import section


class PooledSkill(TypedDict):
    name: str
    # Null if it is not on the sheet.
    level: int | None


class Pool(TypedDict):
    name: str
    skills: list[PooledSkill]


class KnownGuardian(TypedDict):
    alias: str
    faction: str
    origin: str
    life_form: str
    mascot: str
    service: str
    profession: str
    pools: list[Pool]


class KnownEvent(TypedDict):
    headline: str
    steps: list[ShownStep]
    typed: bool
    at: datetime
    date: str


def life_of(character_id: str) -> QuerySet[LifeEvent]:
    return LifeEvent.objects.filter(character=character_id).order_by("-serial")


def known_event(row: LifeEvent) -> KnownEvent:
    return KnownEvent(
        headline=row.headline, steps=row.steps, typed=row.typed, at=row.at, date=row.date
    )


@prepared
def _rows(characters: Sequence[str]) -> QuerySet[Guardian]:
    return Guardian.objects.filter(character__in=characters).select_related("profession")


@section(
    "guardian",
    "life/guardians/guardian.html",
    watches=(Guardian, Profession, LearnedSkill),
    order=18,
)
def guardians(campaign: Campaign, characters: Sequence[str]) -> dict[str, KnownGuardian | None]:
    known: dict[str, KnownGuardian | None] = dict.fromkeys(characters)
    skills = learned_by(characters)
    for row in _rows(characters):
        own = [skill for skill in skills if skill.character_id == row.character_id]
        known[row.character_id] = {
            "alias": row.alias,
            "faction": row.get_faction_display(),
            "origin": row.origin,
            "life_form": row.get_life_form_display(),
            "mascot": row.mascot,
            "service": row.get_service_display(),
            "profession": row.profession.name if row.profession else "",
            "pools": _pools(row.profession, own) if row.profession else [],
        }
    return known


def _pools(profession: Profession, sheet: list[LearnedSkill]) -> list[Pool]:
    levels = {row.skill: row.level for row in sheet}

    def pooled(name: str) -> PooledSkill:
        skill = named(levels, name)
        return {"name": name, "level": levels[skill] if skill else None}

    pools = profession.pools
    pools["universal"] = universal_fill([name for names in pools.values() for name in names])
    return [
        {"name": pool.title(), "skills": list(map(pooled, names))}
        for pool, names in pools.items()
        if names
    ]
