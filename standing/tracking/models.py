from django.db import models

from campaign.core.characters.models import Character
from campaign.core.players.models import Notice
from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import LINE_LENGTH, GameRow
from campaign.world.cast.models import CastMember
from rules.reputation.ratings import Type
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


_GRADES = [*TIER_CHOICES, *choices_of(Type)]


class Told(GameRow):
    """One line of a character's story with somebody: a change, just as they were told of it.

    It holds nothing that they were not told, so a player may read all but its serials.
    """

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+", db_index=False)
    # It has one of these two: the holder of a Standing, or a Reputation entry.
    target = models.ForeignKey(
        CastMember, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    reputation = models.ForeignKey(
        "standing.Reputation", models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    # Null where tracking began, ended or changed its level, which sends no notice.
    notice = models.OneToOneField(
        Notice, models.DO_NOTHING, null=True, blank=True, related_name="told"
    )
    # What they then called the holder of a Standing.
    name = models.TextField(blank=True)
    # A tier and its score, or a type of Reputation and its rating. `before` is blank where they
    # began to know it, and `after` where they stopped. A score is null if they were not told it.
    before = models.CharField(max_length=10, choices=_GRADES, blank=True)
    before_score = models.BigIntegerField(null=True, blank=True)
    after = models.CharField(max_length=10, choices=_GRADES, blank=True)
    after_score = models.BigIntegerField(null=True, blank=True)
    # The cap that they saw beside `after_score`.
    cap = models.BigIntegerField(null=True, blank=True)
    reason = models.CharField(max_length=LINE_LENGTH, blank=True)
    corrected = models.BooleanField(default=False)
    # The serial of the journal entry that told them, and its game date.
    told_by = models.BigIntegerField()
    day = models.BigIntegerField()
    date = models.CharField(max_length=80)
    # Where tracking began or changed its level: the serial of the entry whose result it shows.
    copied_from = models.BigIntegerField(null=True, blank=True)

    class Meta(GameRow.Meta):
        verbose_name = "line of a story"
        indexes = [
            *GameRow.Meta.indexes,
            models.Index(fields=["character", "target", "serial"]),
            models.Index(fields=["campaign", "told_by"]),
            models.Index(
                fields=["character"], condition=models.Q(corrected=True), name="told_corrected"
            ),
        ]
