from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from campaign.core.rows.prepared import prepared
from rules.worgav.hosts import Memory, usual_memory
from worgav.champions.models import LearnedSkill
from worgav.champions.queries import skills_of
from worgav.life.hosts.models import Clone, Echo, SkillMemory


@prepared
def clones_of(characters: Iterable[Any]) -> QuerySet[Clone]:
    return Clone.objects.filter(character__in=characters, archived=False).order_by("serial")


@prepared
def echoes_of(characters: Iterable[Any]) -> QuerySet[Echo]:
    held = Echo.objects.filter(character__in=characters, skill__archived=True)
    return held.select_related("skill").order_by("skill__searchable", "serial")


def marks_of(characters: Iterable[Any]) -> QuerySet[SkillMemory]:
    return SkillMemory.objects.filter(character__in=characters)


def memories(characters: Iterable[Any], marks: Iterable[SkillMemory]) -> dict[LearnedSkill, Memory]:
    """Each skill on these sheets, with its kind: the GM's mark, or else the usual one."""
    marked = {mark.skill_id: Memory(mark.kind) for mark in marks}
    return {row: marked.get(row.id) or usual_memory(row.skill) for row in skills_of(characters)}
