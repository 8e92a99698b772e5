from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import NAME_LENGTH, GameRow
from campaign.core.subjects.models import Subject

REQUEST_LENGTH = 2_000
# For one character.
MOST_OPEN = 10


class RequestStatus(models.TextChoices):
    OPEN = "open", "Waiting for the GM"
    APPROVED = "approved", "Approved"
    DECLINED = "declined", "Declined"


class PlayerRequest(GameRow):
    """Something that a player asks of the GM for their character."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+", db_index=False)
    # The name of a `RequestKind`.
    kind = models.CharField(max_length=20)
    subject = models.ForeignKey(Subject, models.DO_NOTHING, null=True, blank=True, related_name="+")
    # What they then called the subject.
    called = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Such as the gift.
    item = models.CharField(max_length=NAME_LENGTH, blank=True)
    text = models.TextField(blank=True)
    status = models.CharField(max_length=8, choices=RequestStatus, default=RequestStatus.OPEN.value)
    reply = models.TextField(blank=True)
    at = models.DateTimeField()

    class Meta(GameRow.Meta):
        verbose_name = "request"
        indexes = [
            *GameRow.Meta.indexes,
            models.Index(fields=["character", "serial"]),
            models.Index(
                fields=["campaign", "serial"],
                condition=models.Q(status="open"),
                name="request_open",
            ),
        ]

    @property
    def is_open(self) -> bool:
        return self.status == RequestStatus.OPEN
