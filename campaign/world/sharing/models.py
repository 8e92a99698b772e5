from django.db import models

from campaign.core.rows.models import GameRow


class SharingOff(GameRow):
    """While a campaign has this row, its players cannot tell each other things."""

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign"], name="sharing_off_once")]
