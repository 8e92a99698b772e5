from django.conf import settings
from django.db import models

from campaign.core.campaigns.models import Seat
from campaign.core.characters.models import Character
from campaign.core.rows.keys import KEY_LENGTH, derived_id
from campaign.core.rows.models import NAME_LENGTH, CampaignRow, GameRow
from campaign.core.subjects.models import Subject

NOTE_LENGTH = 10_000
# For each person in a campaign.
MOST_NOTES = 5_000


class PlayerNote(CampaignRow):
    """It takes no new serial, since that would refresh the GM's pages."""

    author = models.ForeignKey(Seat, models.CASCADE, related_name="+", db_index=False)
    # A key and not a reference, so that the GM can still undo the subject. Blank in a free note.
    subject = models.CharField(max_length=KEY_LENGTH, blank=True, db_collation="C")
    text = models.TextField(max_length=NOTE_LENGTH)
    # For searching: each word that every reader sees, after a space.
    words = models.TextField(blank=True)
    shared = models.BooleanField(default=False)
    written_at = models.DateTimeField()
    version = models.PositiveIntegerField(default=1)
    # Its author has left, so it is not for whoever sits in that seat next.
    sealed = models.BooleanField(default=False)
    # Their account, which gets it back by joining again.
    kept_for = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    unexported = ("kept_for",)

    class Meta(CampaignRow.Meta):
        indexes = [
            models.Index(fields=["campaign", "-written_at"]),
            models.Index(fields=["campaign", "subject"]),
            models.Index(fields=["author"]),
        ]


class NoteStamp(CampaignRow):
    """It changes whenever a shared note that one character can read does, so open pages refresh."""

    # A key, so that the GM can still undo the character.
    character = models.CharField(max_length=KEY_LENGTH, db_collation="C")
    stamp = models.CharField(max_length=KEY_LENGTH)

    @staticmethod
    def id_for(character_id: str) -> str:
        return derived_id(character_id, "notes")

    @property
    def character_id(self) -> str:
        return self.campaign_id + self.character


class NoteForward(GameRow):
    """A character knew a duplicate that was merged away. Notes on it follow it, for them alone."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    # Its key, which a later merge leaves alone, and what they called it.
    duplicate = models.CharField(max_length=KEY_LENGTH, db_collation="C")
    name = models.CharField(max_length=NAME_LENGTH)
    subject = models.ForeignKey(Subject, models.DO_NOTHING, related_name="+")

    class Meta(GameRow.Meta):
        verbose_name = "earlier name that players' notes may be under"
        verbose_name_plural = "earlier names that players' notes may be under"
