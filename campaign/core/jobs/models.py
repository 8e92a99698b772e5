from django.db import models

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import KEY_LENGTH


class Heartbeat(models.Model):
    """One row: when a task last made it from beat, through the broker, to a worker."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"


class Job(models.Model):
    """Work that is due. It is no game row, so its key and its done-mark outlive any undo."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=40)
    # The key of the row that it works on, and what tells this job from others on that row.
    subject = models.CharField(max_length=KEY_LENGTH)
    occasion = models.CharField(max_length=40)
    due_at = models.DateTimeField()
    attempts = models.PositiveIntegerField(default=0)
    failed = models.BooleanField(default=False)
    done_at = models.DateTimeField(null=True)

    exported = True
    unexported = ("attempts", "failed")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "kind", "subject", "occasion"], name="job_once"
            )
        ]
        indexes = [
            models.Index(fields=[column], condition=models.Q(done_at=None), name=f"job_by_{column}")
            for column in ("due_at", "campaign")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.subject} {self.occasion}"
