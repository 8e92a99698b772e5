from django.db import models

from campaign.core.campaigns.models import Seat


class Looked(models.Model):
    """Each section as a player last saw it. It is no part of the game, so outside the journal."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    # By `news.Part.slot`: the digest of each section, and those of its lines.
    digests = models.JSONField(default=dict)
    lines = models.JSONField(default=dict)

    exported = False

    def __str__(self) -> str:
        return self.seat_id
