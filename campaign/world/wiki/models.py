"""What is new to a player. It is no part of the game, so it is outside the journal."""

from django.db import models

from campaign.core.campaigns.models import Seat
from campaign.core.rows.keys import ID_LENGTH
from campaign.world.knowledge.models import Projected


class Seen(models.Model):
    """A seat has read one name or fact, as it then stood."""

    id = models.BigAutoField(primary_key=True)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+", db_index=False)
    # See `news.wording_of`.
    wording = models.BigIntegerField()

    exported = False

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "wording"], name="seen_once")]

    def __str__(self) -> str:
        return str(self.wording)


class Unread(Projected):
    """A `KnownSubject` or `Fact`, with the same id, that the character's player has yet to read.

    Its `digest` is the wording that they have not seen. It refers to the page that shows it.
    """

    subject_id = models.CharField(max_length=ID_LENGTH, db_collation="C")

    class Meta:
        indexes = [models.Index(fields=["character", "subject_id"])]
