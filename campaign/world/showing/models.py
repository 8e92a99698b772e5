from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import GameRow
from campaign.core.subjects.models import Subject
from campaign.world.pictures.models import Picture


class Showing(GameRow):
    """What is on show to one character. With no character, it is for the rest and the screen."""

    character = models.ForeignKey(
        Character, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    # The page that is shown, or the one that the picture is on.
    subject = models.ForeignKey(Subject, models.DO_NOTHING, related_name="+")
    picture = models.ForeignKey(Picture, models.DO_NOTHING, null=True, blank=True, related_name="+")

    class Meta(GameRow.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "character"], name="showing_once", nulls_distinct=False
            )
        ]

    @property
    def shown_id(self) -> str:
        return self.picture_id or self.subject_id
