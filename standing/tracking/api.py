from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from campaign.api.shapes import row_shape
from standing.tracking import services
from standing.tracking.models import Knowledge, Tracking


class Trackings(ModelPages, ActionEndpoint):
    """What each character tracks, or once did. They know nothing of a record that is not here."""

    service = services.set_tracking
    model = Tracking
    shape = row_shape(Tracking, without=["last_name", "last_tier", "last_score"], level=Knowledge)


campaign_urls = action_paths("tracking/", Trackings, "tracking", preview=False)
