from typing import Any, TypedDict

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import Key, OneOf, StrictSerializer
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.rows.keys import key_column
from campaign.games.codex.professions import services
from campaign.games.codex.professions.models import Introduction, Pursuit
from campaign.games.codex.professions.queries import Network
from rules.codex.professions import Connection, Role


class PursuitRow(TypedDict):
    id: str
    character: str
    profession: str
    expertise: int
    talent: int
    advancing: bool


class PursuitQuery(PageQuery):
    character = Key(required=False)
    profession = Key(required=False)


class PursuitBody(StrictSerializer):
    character = Key()
    profession = Key()


class Pursuits(Paged, ActionEndpoint):
    """Each character's professions."""

    service = services.pursue
    body = PursuitBody
    query = PursuitQuery
    shape = PursuitRow
    computed = {
        "id": key_column(),
        "character": key_column("character"),
        "profession": key_column("profession"),
        "advancing": ~Exists(
            Pursuit.objects.filter(
                Q(turn__gt=OuterRef("turn"))
                | Q(turn=OuterRef("turn"), serial__gt=OuterRef("serial")),
                character=OuterRef("character"),
                profession__archived=False,
            )
        ),
    }

    def rows(self, **keys: Any) -> QuerySet[Pursuit]:
        rows = Pursuit.objects.filter(campaign=self.campaign, profession__archived=False)
        return rows.filter(**self.campaign.ids_of(keys))


class ExpertiseBody(StrictSerializer):
    expertise = serializers.IntegerField(required=False)
    talent = serializers.IntegerField(required=False)


class Advance(ActionEndpoint):
    service = services.advance
    body = ExpertiseBody


class GiveUp(ActionEndpoint):
    service = services.give_up


class IntroductionRow(TypedDict):
    id: str
    individual: str
    role: Role


class IntroductionBody(StrictSerializer):
    individual = Key()
    role = OneOf(Role)


class Introductions(Paged, ActionEndpoint):
    """Those who have been introduced to the character, in this profession."""

    service = services.introduce
    body = IntroductionBody
    shape = IntroductionRow
    computed = {"id": key_column(), "individual": key_column("individual")}

    def rows(self, **url: Any) -> QuerySet[Introduction]:
        return row_in(self.campaign, Pursuit, url["pursuit"]).introductions.all()


class Part(ActionEndpoint):
    service = services.part


class Suggestion(TypedDict):
    individual: str
    connections: list[Connection]
    roles: list[Role]


class Suggested(TypedDict):
    suggestions: list[Suggestion]
    vacancies: list[str]


class Suggestions(CampaignEndpoint):
    """Whom in the cast to introduce, and the Dispositions that nobody has yet."""

    game = Game.CODEX
    shape = Suggested

    def get(self, request: Request, campaign: str, pursuit: str) -> Response:
        self.parsed_query()
        row = row_in(self.campaign, Pursuit, pursuit)
        network = Network(row.profession)
        suggestions = [
            Suggestion(
                individual=lead.individual.key, connections=[*lead.reasons], roles=lead.roles
            )
            for lead in network.suggestions(row)
        ]
        vacancies = [profession.key for profession in network.vacancies()]
        return Response(Suggested(suggestions=suggestions, vacancies=vacancies))


campaign_urls = [
    *action_paths("pursuits/", Pursuits, "pursuits"),
    *action_paths("pursuits/<key:pursuit>/advance/", Advance, "pursuit-advance"),
    *action_paths("pursuits/<key:pursuit>/give-up/", GiveUp, "pursuit-give-up"),
    *action_paths("pursuits/<key:pursuit>/introductions/", Introductions, "pursuit-introductions"),
    path("pursuits/<key:pursuit>/suggestions/", Suggestions.as_view(), name="pursuit-suggestions"),
    path("introductions/<key:introduction>/end/", Part.as_view(), name="introduction-end"),
]
