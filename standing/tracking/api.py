from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, Lookup, action_paths
from campaign.api.paging import ModelPages
from campaign.api.parsing import StrictSerializer
from campaign.api.shapes import row_shape
from campaign.core.campaigns.models import Game
from campaign.world.wiki.readers import reader_of
from standing.tracking import services
from standing.tracking.models import Knowledge, Told, Tracking
from standing.tracking.shapes import LINES_AT_ONCE, KnownStory, as_json
from standing.tracking.stories import story_of


class Trackings(ModelPages, ActionEndpoint):
    """What each character tracks, or once did. They know nothing of a record that is not here."""

    service = services.set_tracking
    model = Tracking
    shape = row_shape(Tracking, without=["last_name", "last_tier", "last_score"], level=Knowledge)


class ToldLines(ModelPages):
    """Each change of Standing or Reputation as a character was told of it, with its reason.

    A line with no `notice` marks where tracking began, ended or changed its level.
    """

    model = Told
    shape = row_shape(Told, without=["corrected", "told_by", "day", "copied_from"], id=str)


class StoryQuery(StrictSerializer):
    skip = serializers.IntegerField(
        default=0, min_value=0, max_value=10**9, help_text="How many of the newest to leave out."
    )


class StandingStory(Lookup):
    """What one of the caller's characters was told of one Standing: 200 lines, newest first."""

    for_players = True
    game = Game.CODEX
    query = StoryQuery

    def look_up(self, character: str, target: str, skip: int) -> KnownStory:
        return as_json(story_of(reader_of(self.seat), character, target, skip, LINES_AT_ONCE))


campaign_urls = [
    path(
        "me/stories/standing/<key:character>/<key:target>/",
        StandingStory.as_view(),
        name="standing-story",
    ),
    *action_paths("tracking/", Trackings, "tracking", preview=False),
    path("told/", ToldLines.as_view(), name="told"),
    *action_paths("told/<key:line>/reason/", services.set_reason, "told-reason"),
]
