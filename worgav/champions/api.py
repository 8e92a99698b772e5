from typing import Any, ClassVar, TypedDict

from django.db.models import F, QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, Done, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key, StrictSerializer, parse, serializer_of
from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import Action
from campaign.core.lists.services import Saved
from campaign.core.rows.keys import key_column
from campaign.core.rows.models import NAME_LENGTH
from rules.worgav.abilities import Ability
from worgav.champions import services
from worgav.champions.models import MOST_ALIASES, LearnedSkill
from worgav.champions.player import Sheet, sheets
from worgav.champions.queries import champion_for, champions


class ChampionRow(TypedDict):
    # The character's id.
    id: str
    name: str
    npc: bool
    charisma: int
    dexterity: int
    endurance: int
    intelligence: int
    luck: int
    power: int
    thuum: int
    gifted: bool
    nodes: int
    xp: int
    version: int


def _sheet_fields(*, required: bool) -> dict[str, Any]:
    return {
        **{ability.value: serializers.IntegerField(required=required) for ability in Ability},
        "gifted": serializers.BooleanField(required=False),
        "xp": serializers.IntegerField(required=False),
    }


class Whose(StrictSerializer):
    character = Key(required=False)
    name = serializers.CharField(required=False, max_length=NAME_LENGTH)
    npc = serializers.BooleanField(required=False)


class Versioned(StrictSerializer):
    version = serializers.IntegerField(required=False)


class Champions(Paged, ActionEndpoint):
    """Each character who has a Worgav sheet, under the character's own id."""

    service = services.enter_champion
    body = serializer_of("NewChampion", _sheet_fields(required=True), Whose)
    shape = ChampionRow
    computed = {
        "id": key_column("character"),
        "name": "character__name",
        "npc": "character__npc",
        "thuum": sum(map(F, list(Ability)[1:]), F(Ability.CHARISMA)),
    }

    def rows(self, **filters: Any) -> QuerySet[Any]:
        return champions(self.campaign)


class Editing(CampaignEndpoint):
    """PATCH gives `edit` the fields that it names."""

    game = Game.WORGAV
    edit: ClassVar[Action[...]]

    def patch(self, request: Request, campaign: str, **url: str) -> Response:
        values = parse(self.body, request.data)
        version = values.pop("version", None)
        answer = self.answer(self.edit(self.actor, values=values, version=version, **url))
        return Response(answer.data)

    def answers(self, method: str) -> dict[int, Any]:
        return {200: (Done, Saved) if method == "PATCH" else self.shape}


class OneChampion(Editing):
    """A Champion's sheet, as its player sees it. PATCH writes only the fields that it names."""

    edit = services.edit_champion
    shape = Sheet
    body = serializer_of(
        "ChampionEdit",
        {**_sheet_fields(required=False), "nodes": serializers.IntegerField(required=False)},
        Versioned,
    )

    def get(self, request: Request, campaign: str, character: str) -> Response:
        self.parsed_query()
        row_id = champion_for(self.seat, character).character_id
        return Response(sheets(self.campaign, [row_id])[row_id])


class SkillRow(TypedDict):
    id: str
    character: str
    name: str
    abilities: str
    level: int
    aliases: list[str]
    attack: bool
    occult: bool
    archived: bool
    version: int


class SkillFields(StrictSerializer):
    abilities = serializers.CharField(required=False, max_length=40, help_text="Such as `DL`.")
    level = serializers.IntegerField(required=False)
    aliases = serializers.ListField(
        child=serializers.CharField(max_length=NAME_LENGTH), required=False, max_length=MOST_ALIASES
    )
    attack = serializers.BooleanField(required=False)
    occult = serializers.BooleanField(required=False)


class NewSkill(SkillFields):
    character = Key()
    name = serializers.CharField(max_length=NAME_LENGTH)


class SkillEdit(SkillFields, Versioned):
    name = serializers.CharField(required=False, max_length=NAME_LENGTH)
    archived = serializers.BooleanField(required=False)


class SkillQuery(PageQuery):
    character = Key(required=False)
    archived = serializers.BooleanField(default=False)


class Skills(Paged, ActionEndpoint):
    """The skills on the Champions' sheets."""

    service = services.add_skill
    body = NewSkill
    query = SkillQuery
    shape = SkillRow
    computed = {"id": key_column(), "character": key_column("character")}

    def rows(self, archived: bool = False, **keys: Any) -> QuerySet[Any]:
        ids = self.campaign.ids_of(keys)
        return LearnedSkill.objects.filter(campaign=self.campaign, archived=archived, **ids)


class OneSkill(Editing):
    """Writes only the fields that it names. `archived` takes the skill off the sheet."""

    edit = services.edit_skill
    body = SkillEdit


campaign_urls = [
    *action_paths("champions/", Champions, "champions"),
    path("champions/<key:character>/", OneChampion.as_view(), name="champion"),
    path("skills/", Skills.as_view(), name="skills"),
    path("skills/<key:key>/", OneSkill.as_view(), name="skill"),
]
