from django.db import models

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import KEY_LENGTH


class Heartbeat(models.Model):
    """A single row: the last time that a worker ran the heartbeat task."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"


class Job(models.Model):
    """A background job. It is not a game row, so undoing its effect does not run it again."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=40)
    # `subject` is the key of the row that it works on. `occasion` tells apart that row's jobs.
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
