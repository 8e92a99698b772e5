from django.db import models

from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.core.rows.models import NAME_LENGTH, GameRow
from campaign.core.subjects.models import Subject
from campaign.world.pictures.models import Picture


class MapPin(GameRow):
    map = models.ForeignKey(Picture, models.DO_NOTHING, related_name="pins")
    # A pin that is only a label, or only leads to another map, has its own map's subject.
    subject = models.ForeignKey(Subject, models.DO_NOTHING, related_name="pins")
    leads_to = models.ForeignKey(
        Picture, models.DO_NOTHING, null=True, blank=True, related_name="pinned_on"
    )
    label = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Percentages of the picture's width from the left, and of its height from the top.
    x = models.FloatField()
    y = models.FloatField()

    class Meta(GameRow.Meta):
        verbose_name = "pin"

    def __str__(self) -> str:
        """For the GM."""
        if self.label or not (self.leads_to and self.bare):
            return self.label or self.subject.name
        return map_name(self.leads_to)

    def clean(self) -> None:
        self.label = names.tidy(self.label)
        for name in ("x", "y"):
            if not 0 <= getattr(self, name) <= 100:
                raise Invalid("Give a percentage from 0 to 100.", name)

    @property
    def bare(self) -> bool:
        """Whether it has no subject of its own."""
        return self.subject_id == self.map.subject_id


def map_name(picture: Picture) -> str:
    """For the GM."""
    return picture.caption or f"Map of {picture.subject}"
