from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import GameRow
from campaign.world.cast.models import CastMember
from standing.records.models import TIER_CHOICES


class Knowledge(models.TextChoices):
    NONE = "none", "Nothing"
    TIER = "tier", "The tier"
    SCORE = "score", "Tier and score"


class Tracking(GameRow):
    """What a character knows of one record. With no row, they do not know that it exists."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+", db_index=False)
    target = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="+")
    level = models.CharField(max_length=5, choices=Knowledge)
    # A copy of what they knew when tracking ended, so that later changes cannot leak.
    last_name = models.TextField(blank=True)
    last_tier = models.CharField(max_length=10, choices=TIER_CHOICES, blank=True)
    last_score = models.BigIntegerField(null=True, blank=True)

    class Meta(GameRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["character", "target"], name="tracking_once")
        ]
