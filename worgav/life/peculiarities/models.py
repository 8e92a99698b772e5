from django.db import models
from django.db.models import Q

from campaign.core.characters.models import Character
from campaign.core.rows.bounds import between
from campaign.core.rows.models import NAME_LENGTH, ListedRow
from rules.worgav.peculiarities import LABELS


class Peculiarity(ListedRow):
    """With no `face`, it is still to be rolled. With a face but no `number`, the GM must pick."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    cause = models.CharField(max_length=NAME_LENGTH)
    face = models.SmallIntegerField(null=True, blank=True)
    number = models.SmallIntegerField(
        null=True, blank=True, validators=between(min(LABELS), max(LABELS))
    )
    # The ability that it raised, which falls again if it is removed.
    raised = models.CharField(max_length=12, blank=True)

    class Meta(ListedRow.Meta):
        verbose_name_plural = "peculiarities"
        indexes = [
            *ListedRow.Meta.indexes,
            models.Index(
                fields=["campaign"],
                condition=Q(number=None, archived=False),
                name="peculiarity_waiting",
            ),
        ]
