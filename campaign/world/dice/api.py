from django.db.models import BooleanField, ExpressionWrapper, Q

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.paging import ModelPages
from campaign.api.shapes import row_shape
from campaign.world.dice import services
from campaign.world.dice.models import DiceRoll


class DiceRolls(ModelPages, ActionEndpoint):
    """Rolls of typed dice and on random tables, newest first. A roll is secret by default."""

    service = services.roll_dice
    model = DiceRoll
    shape = row_shape(DiceRoll, without=("links", "shown_at"), id=str, shown=bool)
    computed = {"shown": ExpressionWrapper(Q(shown_at__isnull=False), BooleanField())}
    position = "-serial"


campaign_urls = [
    *action_paths("dice/", DiceRolls, "dice"),
    *action_paths("dice/<key:roll>/show/", services.show_roll, "show-roll"),
    *action_paths("random-tables/<key:random_table>/roll/", services.roll_table, "roll-table"),
]
