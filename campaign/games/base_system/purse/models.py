from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import GameRow
from rules.base_system.coins import Money


class Purse(GameRow):
    character = models.OneToOneField(Character, models.DO_NOTHING, related_name="purse")
    coins = models.PositiveBigIntegerField(default=0)
    bars = models.PositiveBigIntegerField(default=0)

    @property
    def money(self) -> Money:
        return Money(self.coins, self.bars)
