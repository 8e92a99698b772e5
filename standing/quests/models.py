from django.db import models

from campaign.core.rows import names
from campaign.core.rows.models import LINE_LENGTH, ListedRow
from standing.awards.models import Quest

MOST_OBJECTIVES = 50


class Objective(ListedRow):
    """One step of a quest."""

    quest = models.ForeignKey(Quest, models.DO_NOTHING, related_name="objectives")
    text = models.CharField("objective", max_length=LINE_LENGTH)
    hidden = models.BooleanField(
        default=False,
        help_text="Players see it only once you reveal it. Otherwise it comes with the quest.",
    )
    done = models.BooleanField(default=False)
    # For ordering alone. Its gaps would show hidden objectives, so players never see it.
    position = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"“{self.text}”"

    def clean(self) -> None:
        self.text = names.tidy(self.text)
