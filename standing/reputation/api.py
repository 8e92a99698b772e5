from typing import TypedDict

from django.db.models.functions import Coalesce
from django.urls import path

from campaign.api.endpoints import ActionEndpoint, Lookup, action_paths
from campaign.api.paging import Columns, ModelPages
from campaign.api.shapes import row_shape
from campaign.core.campaigns.models import Game
from campaign.core.rows.keys import key_column
from campaign.world.wiki.readers import reader_of
from standing.reputation import services
from standing.reputation.models import Event, Reputation
from standing.reputation.stories import story_of
from standing.tracking.api import StoryQuery
from standing.tracking.shapes import LINES_AT_ONCE, KnownStory, as_json

PAIRED: Columns = {
    "id": key_column(),
    "character": key_column("character"),
    "target": key_column("target"),
    "target_name": Coalesce("target__name", "target_name"),
}


class Paired(TypedDict):
    id: str
    character: str
    # Null where the target is only a name.
    target: str | None
    target_name: str


class Entries(ModelPages):
    """Each Renown or Infamy rating. One at 0 is dormant, and keeps its last type."""

    game = Game.REPUTATION
    model = Reputation
    shape = row_shape(Reputation, without=["known_as"], id=str, version=int)
    computed = PAIRED


class Events(ModelPages, ActionEndpoint):
    """Every event, burn and invocation, in order. A `saved` one is waiting for act end."""

    service = services.record_event
    model = Event
    shape = row_shape(Event, id=str)
    computed = PAIRED


class ReputationStory(Lookup):
    """What the caller's character was told of one entry: 200 lines, newest first."""

    for_players = True
    game = Game.REPUTATION
    query = StoryQuery

    def look_up(self, reputation: str, skip: int) -> KnownStory:
        return as_json(story_of(reader_of(self.seat), reputation, skip, LINES_AT_ONCE))


campaign_urls = [
    path(
        "me/stories/reputation/<key:reputation>/",
        ReputationStory.as_view(),
        name="reputation-story",
    ),
    path("reputation/", Entries.as_view(), name="reputation"),
    *action_paths("reputation/events/", Events, "reputation-events"),
    *action_paths(
        "reputation/events/<key:event>/discard/",
        services.discard_event,
        "discard-event",
        preview=False,
    ),
    *action_paths("reputation/<key:reputation>/invoke/", services.invoke, "reputation-invoke"),
    *action_paths(
        "reputation/<key:reputation>/set/", services.set_reputation, "reputation-set", preview=False
    ),
]
