from campaign.api.endpoints import ActionEndpoint, action_paths
from worgav.champions.endpoints import OfChampion
from worgav.life.peculiarities import services
from worgav.life.peculiarities.player import peculiarities


class Peculiarities(OfChampion, ActionEndpoint):
    """A Champion's peculiarities, with any that are still to be rolled."""

    project = peculiarities
    service = services.gain_peculiarity


ALL = "champions/<key:character>/peculiarities/"
campaign_urls = [
    *action_paths(ALL, Peculiarities, "peculiarities", preview=False),
    *action_paths(
        f"{ALL}remove/", services.remove_peculiarity, "peculiarity-remove", preview=False
    ),
]
