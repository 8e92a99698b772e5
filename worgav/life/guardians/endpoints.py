"""The bases of the REST calls about one Champion's life."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.paging import Paged
from campaign.api.parsing import StrictSerializer
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, GameRow
from worgav.champions.queries import champion_for


class Text(serializers.CharField):
    """Optional, unless it says otherwise."""

    def __init__(self, max_length: int = NAME_LENGTH, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, allow_blank=True, **{"required": False, **kwargs})


class TrialBody(StrictSerializer):
    tape = Text(LINE_LENGTH, help_text="Such as `P4`. Without it, the product rolls.")
    reroll = serializers.BooleanField(
        required=False, help_text="Whether a supernatural ability rolls a failure again. It does."
    )


class OfChampion(CampaignEndpoint):
    """GET answers with one section of the Champion's sheet, as `me/` has it."""

    game = Game.WORGAV
    project: ClassVar[Callable[[Campaign, Sequence[str]], Mapping[str, Any]]]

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
        # By place from the oldest: a serial's gaps would show a player the GM's secret rows.
        rows = self.rows(**filters).order_by("serial").values(*self.columns)
        end = rows.count() if cursor is None else min(cursor, rows.count())
        start = max(0, end - count)
        return list(enumerate(rows[start:end], start))[::-1]
