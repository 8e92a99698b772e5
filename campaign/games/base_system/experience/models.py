from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, GameRow


class XpSource(models.TextChoices):
    # These two values must match the `Consideration`s that can be awarded in play.
    CONTRIBUTION = "contribution", "Contribution, in play"
    ENTERTAINMENT = "entertainment", "Entertainment, in play"
    SHEET = "sheet", "The XP sheet"
    QUICK = "quick", "The quick award"
    IDLE = "idle", "Idle months"
    RETIRED = "retired", "Retirement"
    OTHER = "other", "Other"


class XpAward(GameRow):
    """An award tracks its own unspent XP, so that it can be undone without affecting others."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    source = models.CharField(max_length=16, choices=XpSource)
    # The number of the latest game session, open or closed; 0 before the first.
    game_session = models.PositiveIntegerField(default=0)
    reason = models.CharField(max_length=LINE_LENGTH, blank=True)
    earmark = models.CharField(max_length=NAME_LENGTH, blank=True)
    points = models.PositiveIntegerField()
    unspent = models.PositiveIntegerField()

    class Meta(GameRow.Meta):
        verbose_name = "award of XP"
