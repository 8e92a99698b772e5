from collections.abc import Iterable
from datetime import datetime
from typing import Any, TypedDict

from django.db.models import QuerySet, TextField, Value
from django.db.models.functions import Coalesce, NullIf
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, action_paths
from campaign.api.paging import Paged
from campaign.api.parsing import StrictSerializer
from campaign.core.rows.keys import key_column
from campaign.world.story import player, services
from campaign.world.story.models import GameSession
from campaign.world.story.queries import story_acts


class ActRow(TypedDict):
    number: int
    title: str
    current: bool
    version: int


class Acts(Paged, CampaignEndpoint):
    """Every act, in order. The last is under way."""

    shape = ActRow

    def page(self, cursor: int | None, count: int, **_: Any) -> Iterable[tuple[int, ActRow]]:
        acts = story_acts(self.campaign)
        for act in acts[cursor:][:count]:
            now = act is acts[-1]
            yield (
                act.number,
                ActRow(number=act.number, title=act.title, current=now, version=act.version),
            )


class EndBody(StrictSerializer):
    number = serializers.IntegerField(required=False)


class EndAct(ActionEndpoint):
    service = services.end_act
    body = EndBody
    created = 202


class TitleBody(StrictSerializer):
    title = serializers.CharField(allow_blank=True)
    version = serializers.IntegerField(required=False)


class TitleAct(ActionEndpoint):
    service = services.title_act
    body = TitleBody


class GameSessionRow(TypedDict):
    id: str
    number: int
    act: int
    opened_at: datetime
    opened_on: str
    closed_on: str | None
    title: str
    gm_notes: str
    recap: str
    shared: bool
    version: int


class GameSessions(Paged, ActionEndpoint):
    """Every game session, in order. One that is open has no `closed_on`."""

    service = services.open_game_session
    shape = GameSessionRow
    computed = {
        "id": key_column(),
        "act": "act_number",
        "closed_on": NullIf("closed_on", Value("")),
        "shared": Coalesce("write_up__shared", False),
        "version": Coalesce("write_up__version", 0),
        **{
            name: Coalesce(f"write_up__{name}", Value(""), output_field=TextField())
            for name in ("title", "gm_notes", "recap")
        },
    }

    def rows(self, **_: Any) -> QuerySet[GameSession]:
        return GameSession.objects.filter(campaign=self.campaign)


class CloseGameSession(ActionEndpoint):
    service = services.close_game_session


class WriteUpBody(StrictSerializer):
    title = serializers.CharField(required=False, allow_blank=True)
    gm_notes = serializers.CharField(required=False, allow_blank=True)
    recap = serializers.CharField(required=False, allow_blank=True)
    shared = serializers.BooleanField(required=False)
    version = serializers.IntegerField(required=False)


class WriteUp(ActionEndpoint):
    service = services.write_up
    body = WriteUpBody


class StorySoFar(CampaignEndpoint):
    """Every shared recap, and all that the caller's characters were told in each ended act."""

    for_players = True
    shape = player.StorySoFar

    def get(self, request: Request, campaign: str) -> Response:
        self.parsed_query()
        return Response(player.story_so_far(self.campaign, self.seat))


campaign_urls = [
    path("acts/", Acts.as_view(), name="acts"),
    *action_paths("acts/current/end/", EndAct, "end-act"),
    path("acts/<int:number>/title/", TitleAct.as_view(), name="title-act"),
    path("game-sessions/", GameSessions.as_view(), name="game-sessions"),
    path("game-sessions/current/close/", CloseGameSession.as_view(), name="close-game-session"),
    path("game-sessions/<key:game_session>/write-up/", WriteUp.as_view(), name="write-up"),
    path("me/story/", StorySoFar.as_view(), name="story-so-far"),
]
