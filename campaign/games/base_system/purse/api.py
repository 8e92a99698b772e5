from django.db.models import F

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from campaign.api.shapes import row_shape
from campaign.games.base_system.purse import services
from campaign.games.base_system.purse.models import Purse
from rules.base_system.coins import COIN_GRAMS, COINS_IN_A_BAR


class Purses(ModelPages, ActionEndpoint):
    """The purse of each character who has had any money."""

    service = services.receive
    shape = row_shape(Purse, grams=int)
    model = Purse
    computed = {"grams": (F("coins") + F("bars") * COINS_IN_A_BAR) * COIN_GRAMS}


campaign_urls = [
    *action_paths("purses/", Purses, "purses"),
    *action_paths("purses/<key:character>/pay/", services.pay, "purse-pay"),
]
