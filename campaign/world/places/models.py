from django.db import models

from campaign.core.rows.models import DescribedRow, GameRow


class Location(DescribedRow):
    pass


class Culture(DescribedRow):
    """A way of life. It is separate from Race."""


class Area(GameRow):
    """A location that is associated with a Culture. A port may be an area of several."""

    culture = models.ForeignKey(Culture, models.DO_NOTHING, related_name="areas", db_index=False)
    location = models.ForeignKey(Location, models.DO_NOTHING, related_name="areas")

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["culture", "location"], name="area_once")]
