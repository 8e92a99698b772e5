from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from campaign.api.shapes import row_shape
from campaign.games.base_system.downtime import services
from campaign.games.base_system.downtime.models import Downtime, Livelihood


class TimeOff(ModelPages, ActionEndpoint):
    """The characters who are idle or retired. `since` is the number of the day that they began."""

    service = services.set_pastime
    shape = row_shape(Downtime, without=["carried"])
    model = Downtime


class Livelihoods(ModelPages, ActionEndpoint):
    """The XP of each Individual who has been given an ambition."""

    service = services.set_ambition
    shape = row_shape(Livelihood, without=["carried"])
    model = Livelihood


campaign_urls = [
    *action_paths("xp/time-off/", TimeOff, "xp-time-off"),
    *action_paths("xp/individuals/", Livelihoods, "xp-individuals"),
]
