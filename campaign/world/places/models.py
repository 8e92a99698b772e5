from django.db import models

from campaign.core.rows.models import GameRow
from campaign.core.subjects.models import NestedRow, SubjectKind, SubjectRow


class Location(NestedRow):
    subject_kind = SubjectKind.LOCATION

    parent = models.ForeignKey(
        "self",
        models.DO_NOTHING,
        verbose_name="inside",
        null=True,
        blank=True,
        related_name="children",
        help_text="The larger place that this one is in.",
    )


class Culture(SubjectRow):
    """A way of life. It is separate from Race."""

    subject_kind = SubjectKind.CULTURE


class Area(GameRow):
    """A location that is associated with a Culture. A port may be an area of several."""

    culture = models.ForeignKey(Culture, models.DO_NOTHING, related_name="areas", db_index=False)
    location = models.ForeignKey(Location, models.DO_NOTHING, related_name="areas")

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["culture", "location"], name="area_once")]
