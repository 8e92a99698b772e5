from campaign.api.endpoints import ActionEndpoint, action_paths
from worgav.champions.endpoints import OfChampion, edit_path
from worgav.life.gear import services
from worgav.life.gear.player import gear


class Gear(OfChampion, ActionEndpoint):
    """A Champion's gear and augmentations."""

    project = gear
    service = services.buy_gear


OF = "champions/<key:character>"
campaign_urls = [
    *action_paths(f"{OF}/gear/", Gear, "gear"),
    *action_paths(f"{OF}/augmentations/", services.fit_augmentation, "augmentations"),
    *action_paths(f"{OF}/gear/drop/", services.drop_item, "gear-drop", preview=False),
    edit_path(f"{OF}/gear/<key:item>/", services.edit_item, "gear-item"),
    *action_paths(f"{OF}/scan/", services.scan, "scan"),
]
