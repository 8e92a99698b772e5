from typing import TypedDict

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from campaign.games.base_system.downtime import services
from campaign.games.base_system.downtime.models import Downtime, Livelihood
from rules.base_system.downtime import Ambition, Pastime


class DowntimeRow(TypedDict):
    character: str
    pastime: Pastime
    since: int
    monthly: int
    goal: str
    ambition: Ambition


class TimeOff(ModelPages, ActionEndpoint):
    """The characters who are idle or retired. `since` is the number of the day that they began."""

    service = services.set_pastime
    shape = DowntimeRow
    model = Downtime


class LivelihoodRow(TypedDict):
    individual: str
    ambition: str
    race: str
    skill: str
    xp: int


class Livelihoods(ModelPages, ActionEndpoint):
    """The XP of each Individual who has been given an ambition."""

    service = services.set_ambition
    shape = LivelihoodRow
    model = Livelihood


campaign_urls = [
    *action_paths("xp/time-off/", TimeOff, "xp-time-off"),
    *action_paths("xp/individuals/", Livelihoods, "xp-individuals"),
]
