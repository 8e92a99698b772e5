from collections.abc import Iterable
from datetime import datetime
from typing import Any, TypedDict

from django.db.models import TextField, Value
from django.db.models.functions import Coalesce, NullIf
from django.urls import path

from campaign.api.endpoints import ActionEndpoint, CampaignEndpoint, Lookup, action_paths
from campaign.api.paging import ModelPages, Paged
from campaign.world.story import player, services
from campaign.world.story.models import GameSession
from campaign.world.story.queries import story_acts
from campaign.world.wiki.readers import reader_of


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


class EndAct(ActionEndpoint):
    service = services.end_act
    created = 202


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


class GameSessions(ModelPages, ActionEndpoint):
    """Every game session, in order. One that is open has no `closed_on`."""

    service = services.open_game_session
    shape = GameSessionRow
    model = GameSession
    computed = {
        "act": "act_number",
        "closed_on": NullIf("closed_on", Value("")),
        "shared": Coalesce("write_up__shared", False),
        "version": Coalesce("write_up__version", 0),
        **{
            name: Coalesce(f"write_up__{name}", Value(""), output_field=TextField())
            for name in ("title", "gm_notes", "recap")
        },
    }


class StorySoFar(Lookup):
    """Every shared recap, and all that the caller's characters were told in each ended act."""

    for_players = True

    def look_up(self) -> player.StorySoFar:
        return player.story_so_far(self.campaign, reader_of(self.seat).characters)


campaign_urls = [
    path("acts/", Acts.as_view(), name="acts"),
    *action_paths("acts/current/end/", EndAct, "end-act"),
    *action_paths("acts/<int:number>/title/", services.title_act, "title-act", preview=False),
    path("game-sessions/", GameSessions.as_view(), name="game-sessions"),
    *action_paths(
        "game-sessions/current/close/",
        services.close_game_session,
        "close-game-session",
        preview=False,
    ),
    *action_paths(
        "game-sessions/<key:game_session>/write-up/", services.write_up, "write-up", preview=False
    ),
    path("me/story/", StorySoFar.as_view(), name="story-so-far"),
]
