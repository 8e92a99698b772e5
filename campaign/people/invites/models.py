from datetime import datetime

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaign.core.campaigns.models import Role, Seat
from campaign.core.characters.models import Character
from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.models import CampaignRow


class Invite(CampaignRow):
    """Anybody with the code can join, so only the invite's creator is shown it."""

    code = models.CharField(max_length=2 * KEY_LENGTH, unique=True)
    role = models.CharField(max_length=10, choices=Role)
    # Unconstrained, so that the character's creation can still be undone. Read it through
    # `select_related`, which then gives None.
    character = models.ForeignKey(
        Character, models.DO_NOTHING, null=True, related_name="+", db_constraint=False
    )
    made_by = models.ForeignKey(Seat, models.DO_NOTHING, related_name="+")
    expires_at = models.DateTimeField()
    revoked = models.BooleanField(default=False)
    taken_by = models.ForeignKey(Seat, models.DO_NOTHING, null=True, related_name="+")

    exported = False

    def __str__(self) -> str:
        who = "a co-GM" if self.role == Role.GM else "a player"
        return f"{who} for {self.character}" if self.character else who


def still_open(at: datetime | None = None) -> Q:
    return Q(revoked=False, taken_by=None, expires_at__gt=at or timezone.now())
