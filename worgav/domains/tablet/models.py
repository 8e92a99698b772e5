from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import GameRow

MOST_RESONANCE = 99


class Resonance(GameRow):
    """How far one of a Champion's nodes has been strengthened or, below 0, weakened."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+", db_index=False)
    node = models.SmallIntegerField()
    level = models.SmallIntegerField(default=0)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["character", "node"], name="resonance_once")]
