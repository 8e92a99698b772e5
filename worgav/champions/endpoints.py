"""Base classes that several of Worgav's endpoints share."""

from typing import Any, ClassVar

from django.db.models import QuerySet
from django.urls import URLPattern, path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Done
from campaign.api.paging import Paged
from campaign.api.parsing import parse, serializer_of
from campaign.api.signatures import serializer_for_keys
from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import Action
from campaign.core.lists.services import Saved
from campaign.core.rows.models import GameRow
from worgav.champions.queries import champion_for
from worgav.sections import Projection, shape_of


class Editing(CampaignEndpoint):
    """PATCH runs `edit`. It takes a `version` and the keys of that service's `values`."""

    game = Game.WORGAV
    edit: ClassVar[Action[...]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "body" not in vars(cls):
            changes = serializer_for_keys(cls.edit.service.__annotations__["values"])
            version = serializers.IntegerField(required=False)
            cls.body = serializer_of(f"{cls.__name__}Body", {"version": version}, changes)

    def patch(self, request: Request, campaign: str, **url: str) -> Response:
        values = parse(self.body, request.data)
        version = values.pop("version", None)
        answer = self.answer(self.edit(self.actor, values=values, version=version, **url))
        return Response(answer.data)

    def answers(self, method: str) -> dict[int, Any]:
        return {200: (Done, Saved) if method == "PATCH" else self.shape}


def edit_path(route: str, service: Action[...], name: str) -> URLPattern:
    """Route a PATCH that has nothing to add to `Editing`."""
    declared = {"edit": service, "__doc__": service.service.__doc__}
    endpoint: type[Editing] = type(name.title().replace("-", ""), (Editing,), declared)
    return path(route, endpoint.as_view(), name=name)


class OfChampion(CampaignEndpoint):
    """GET answers with one section of the Champion's sheet, as `me/` has it."""

    game = Game.WORGAV
    project: ClassVar[Projection[Any]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.shape = cls.shape or shape_of(cls.project)

    def get(self, request: Request, campaign: str, character: str) -> Response:
        self.parsed_query()
        row_id = champion_for(self.seat, character).character_id
        return Response(type(self).project(self.campaign, [row_id])[row_id])


class Record(Paged, CampaignEndpoint):
    """GET lists one Champion's rows of `model`, newest first, for the GM or its player."""

    game = Game.WORGAV
    for_players = True
    model: ClassVar[type[GameRow]]

    def rows(self, character: str = "", **filters: Any) -> QuerySet[Any]:
        mine = {"character": champion_for(self.seat, character).character_id}
        return self.model.objects.filter(**mine)

    def page(self, cursor: int | None, count: int, **filters: Any) -> list[tuple[int, Any]]:
        # The cursor counts rows. Gaps between serials would show a player that secret rows exist.
        rows = self.rows(**filters).order_by("serial").values(*self.columns)
        end = rows.count() if cursor is None else min(cursor, rows.count())
        start = max(0, end - count)
        return list(enumerate(rows[start:end], start))[::-1]
