from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import GameRow


class Notice(GameRow):
    """A message in a character's feed. Undoing the action that made it removes it."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+", db_index=False)
    about = models.ForeignKey(
        "campaign.CastMember", models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    text = models.TextField()
    at = models.DateTimeField()
    # The game date, as it was then written.
    date = models.CharField(max_length=80)

    class Meta(GameRow.Meta):
        indexes = [*GameRow.Meta.indexes, models.Index(fields=["character", "serial"])]
