from django.urls import path

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from campaign.api.shapes import row_shape
from standing.tracking import services
from standing.tracking.models import Knowledge, Told, Tracking


class Trackings(ModelPages, ActionEndpoint):
    """What each character tracks, or once did. They know nothing of a record that is not here."""

    service = services.set_tracking
    model = Tracking
    shape = row_shape(Tracking, without=["last_name", "last_tier", "last_score"], level=Knowledge)


class ToldLines(ModelPages):
    """Each change of Standing or Reputation as a character was told of it, with its reason.

    A line with no `notice` marks where tracking began or ended.
    """

    model = Told
    shape = row_shape(Told, without=["corrected", "told_by", "day"], id=str)


campaign_urls = [
    *action_paths("tracking/", Trackings, "tracking", preview=False),
    path("told/", ToldLines.as_view(), name="told"),
    *action_paths("told/<key:line>/reason/", services.set_reason, "told-reason"),
]
