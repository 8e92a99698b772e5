from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from standing.awards.modules import services
from standing.awards.modules.models import Firing


class Firings(ModelPages, ActionEndpoint):
    """Each time that a scripted event was fired for a character."""

    service = services.fire_event
    model = Firing


campaign_urls = action_paths("standing/events/", Firings, "firings")
