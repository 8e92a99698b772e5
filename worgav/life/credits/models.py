from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import LINE_LENGTH, GameRow


class Purse(GameRow):
    """Every payment writes this row, so a payment cannot be undone without the later ones."""

    character = models.OneToOneField(Character, models.DO_NOTHING, related_name="+")
    credits = models.BigIntegerField(default=0)


class Payment(GameRow):
    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+", db_index=False)
    amount = models.BigIntegerField()
    balance = models.BigIntegerField()
    reason = models.CharField(max_length=LINE_LENGTH)
    date = models.CharField(max_length=80)

    class Meta(GameRow.Meta):
        indexes = [*GameRow.Meta.indexes, models.Index(fields=["character", "serial"])]
