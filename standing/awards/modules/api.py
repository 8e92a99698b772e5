from typing import TypedDict

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from standing.awards.modules import services
from standing.awards.modules.models import Firing


class FiringRow(TypedDict):
    event: str
    character: str
    date: str


class Firings(ModelPages, ActionEndpoint):
    """Each time that a scripted event was fired for a character."""

    service = services.fire_event
    model = Firing
    shape = FiringRow


campaign_urls = action_paths("standing/events/", Firings, "firings")
