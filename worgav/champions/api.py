from typing import Any

from django.db.models import F, QuerySet
from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages, Paged, PageQuery
from campaign.api.shapes import row_shape
from campaign.core.rows.keys import key_column
from rules.worgav.abilities import Ability
from worgav.champions import services
from worgav.champions.endpoints import Editing, OfChampion, edit_path
from worgav.champions.models import Champion, LearnedSkill
from worgav.champions.player import Sheet, sheets
from worgav.champions.queries import champions


class Champions(Paged, ActionEndpoint):
    """Each character who has a Worgav sheet, under the character's own id."""

    service = services.enter_champion
    shape = row_shape(
        Champion,
        without=["character", "recovered"],
        id=str,
        name=str,
        npc=bool,
        thuum=int,
        version=int,
    )
    computed = {
        "id": key_column("character"),
        "name": "character__name",
        "npc": "character__npc",
        "thuum": sum(map(F, list(Ability)[1:]), F(Ability.CHARISMA)),
    }

    def rows(self, **filters: Any) -> QuerySet[Any]:
        return champions(self.campaign)


class OneChampion(OfChampion, Editing):
    """A Champion's sheet, as its player sees it. PATCH changes only the fields that it names."""

    project = sheets
    shape = Sheet
    edit = services.edit_champion


class SkillQuery(PageQuery):
    archived = serializers.BooleanField(default=False)


class Skills(ModelPages, ActionEndpoint):
    """The skills on the Champions' sheets."""

    service = services.add_skill
    query = SkillQuery
    shape = row_shape(LearnedSkill, id=str, version=int)
    model = LearnedSkill

    def rows(self, archived: bool = False, **keys: Any) -> QuerySet[Any]:
        return super().rows(**keys).filter(archived=archived)


campaign_urls = [
    *action_paths("champions/", Champions, "champions"),
    path("champions/<key:character>/", OneChampion.as_view(), name="champion"),
    *action_paths("skills/", Skills, "skills", preview=False),
    edit_path("skills/<key:key>/", services.edit_skill, "skill"),
]
