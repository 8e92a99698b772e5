from django.db import models

from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.models import GameRow
from campaign.core.subjects.models import Subject


class WikiTarget(GameRow):
    """Where one name that is linked in a row's long texts leads, if anywhere."""

    # The row that holds the text, which may be of any model: its key, and that model's label.
    source = models.CharField(max_length=KEY_LENGTH, db_collation="C")
    source_model = models.CharField(max_length=60)
    # The subject on whose page the text is, if it is on one.
    subject = models.ForeignKey(
        Subject, models.DO_NOTHING, null=True, blank=True, related_name="links"
    )
    # See `WikiLink.typed`.
    typed = models.TextField()
    target = models.ForeignKey(
        Subject, models.DO_NOTHING, null=True, blank=True, related_name="backlinks"
    )

    class Meta(GameRow.Meta):
        verbose_name = "link"
        indexes = [
            *GameRow.Meta.indexes,
            models.Index(fields=["campaign", "source"]),
            models.Index(
                fields=["campaign", "typed"],
                condition=models.Q(target=None),
                name="link_to_nothing",
            ),
        ]
