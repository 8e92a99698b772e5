from typing import TypedDict

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from standing.tracking import services
from standing.tracking.models import Knowledge, Tracking


class TrackingRow(TypedDict):
    character: str
    target: str
    level: Knowledge


class Trackings(ModelPages, ActionEndpoint):
    """What each character tracks, or once did. They know nothing of a record that is not here."""

    service = services.set_tracking
    model = Tracking
    shape = TrackingRow


campaign_urls = action_paths("tracking/", Trackings, "tracking", preview=False)
