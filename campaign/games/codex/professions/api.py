from typing import Any, TypedDict

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import path

from campaign.api.endpoints import ActionEndpoint, Lookup, action_paths
from campaign.api.paging import ModelPages, Paged
from campaign.api.shapes import row_shape
from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Game
from campaign.core.rows.keys import key_column
from campaign.games.codex.professions import services
from campaign.games.codex.professions.models import Introduction, Pursuit
from campaign.games.codex.professions.queries import Network
from rules.codex.professions import Connection, Role


class Pursuits(ModelPages, ActionEndpoint):
    """Each character's professions."""

    service = services.pursue
    shape = row_shape(Pursuit, without=["turn"], id=str, advancing=bool)
    model = Pursuit
    computed = {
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
        return super().rows(**keys).filter(profession__archived=False)


class Introductions(Paged, ActionEndpoint):
    """Those who have been introduced to the character, in this profession."""

    service = services.introduce
    shape = row_shape(Introduction, without=["pursuit", "name"], id=str)
    computed = {"id": key_column(), "individual": key_column("individual")}

    def rows(self, **url: Any) -> QuerySet[Introduction]:
        return row_in(self.campaign, Pursuit, url["pursuit"]).introductions.all()


class Suggestion(TypedDict):
    individual: str
    connections: list[Connection]
    roles: list[Role]


class Suggested(TypedDict):
    suggestions: list[Suggestion]
    vacancies: list[str]


class Suggestions(Lookup):
    """Individuals worth introducing, and the profession's Dispositions that nobody has yet."""

    game = Game.CODEX

    def look_up(self, pursuit: str) -> Suggested:
        row = row_in(self.campaign, Pursuit, pursuit)
        network = Network(row.profession)
        suggestions = [
            Suggestion(
                individual=lead.individual.key, connections=[*lead.reasons], roles=lead.roles
            )
            for lead in network.suggestions(row)
        ]
        vacancies = [profession.key for profession in network.vacancies()]
        return Suggested(suggestions=suggestions, vacancies=vacancies)


campaign_urls = [
    *action_paths("pursuits/", Pursuits, "pursuits"),
    *action_paths("pursuits/<key:pursuit>/advance/", services.advance, "pursuit-advance"),
    *action_paths("pursuits/<key:pursuit>/give-up/", services.give_up, "pursuit-give-up"),
    *action_paths("pursuits/<key:pursuit>/introductions/", Introductions, "pursuit-introductions"),
    path("pursuits/<key:pursuit>/suggestions/", Suggestions.as_view(), name="pursuit-suggestions"),
    *action_paths(
        "introductions/<key:introduction>/end/", services.part, "introduction-end", preview=False
    ),
]
