from django.conf import settings
from django.db import models

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import KEY_LENGTH


class Draft(models.Model):
    """What one GM has typed into a text and not saved. It is outside the journal and the export."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # Keys and not references, since undo may remove either row. `key` is the `Text`'s.
    subject = models.CharField(max_length=KEY_LENGTH, db_collation="C")
    key = models.CharField(max_length=KEY_LENGTH, db_collation="C")
    text = models.TextField(blank=True)
    # The fingerprint of the text that it began from, so that it merges with later edits.
    began_from = models.CharField(max_length=32, blank=True)
    # Which opening of the editor wrote it. Once that has closed, its late requests are ignored.
    editor = models.CharField(max_length=KEY_LENGTH, blank=True)
    closed = models.BooleanField(default=False)

    exported = False

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "subject", "user", "key"], name="one_draft")
        ]

    def __str__(self) -> str:
        return f"Draft of {self.key}"
