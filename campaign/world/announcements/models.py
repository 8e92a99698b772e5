from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models

from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.models import GameRow


class Audience(models.TextChoices):
    PARTY = "party", "The whole party"
    GM = "gm", "The GMs"


class Topic(models.TextChoices):
    RECAP = "recap", "Recaps"
    REVEAL = "reveal", "Reveals, with their pictures"
    TIER = "tier", "Tier changes"
    QUEST = "quest", "Quests"
    NEXT_SESSION = "next_session", "The next session's date"
    AWAY = "away", "While you were away"
    REQUEST = "request", "Players' requests"
    REVIEW = "review", "Finished reviews"

    @property
    def audience(self) -> Audience:
        return Audience.GM if self in (Topic.REQUEST, Topic.REVIEW) else Audience.PARTY


class Announcement(GameRow):
    """One thing that an audience was told. It is a game row, so an undo takes it back."""

    topic = models.CharField(max_length=20, choices=Topic)
    # Plain words, with only the names that its audience knows.
    text = models.TextField()
    # The key of a picture that its audience knows.
    picture = models.CharField(max_length=KEY_LENGTH, blank=True)
    at = models.DateTimeField()
    # The game date, as it was then written.
    date = models.CharField(max_length=80)
    # The keys of the characters who were then the party. A newcomer does not get to read it.
    heard_by = ArrayField(models.CharField(max_length=KEY_LENGTH), default=list, blank=True)
    # What must stay true for it to stand. See `grounds.py`.
    grounds = ArrayField(models.TextField(), default=list, blank=True)

    incidental = True

    class Meta(GameRow.Meta):
        indexes = [
            *GameRow.Meta.indexes,
            GinIndex(fields=["grounds"]),
            GinIndex(fields=["heard_by"]),
        ]
