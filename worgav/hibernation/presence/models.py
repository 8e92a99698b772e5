from django.db import models

from campaign.core.campaigns.models import Seat


class Leave(models.TextChoices):
    SIGNED_OUT = "signed_out", "Signed out"
    STEPPED_AWAY = "stepped_away", "Stepped away"
    MARKED = "marked", "Marked away by the GM"


class Presence(models.Model):
    """When a member last did something. It is no game row, so the journal never hears of it."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="presence")
    seen_at = models.DateTimeField()
    # Blank unless they have gone on purpose.
    left = models.CharField(max_length=12, choices=Leave, blank=True)

    def __str__(self) -> str:
        return f"{self.seat_id} at {self.seen_at}"
