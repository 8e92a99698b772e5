from django.db import models

from campaign.core.refusals import Invalid
from campaign.core.rows.bounds import between
from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.models import NamedRow, unique_name
from campaign.core.subjects.models import Subject, Text
from rules.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS

MOST_DAYS = 10_000


class ProgressClock(NamedRow):
    name_scope = ("subject",)

    segments = models.PositiveSmallIntegerField(
        validators=between(FEWEST_SEGMENTS, MOST_SEGMENTS),
        help_text=f"From {FEWEST_SEGMENTS} to {MOST_SEGMENTS}. Most clocks have 4, 6 or 8.",
    )
    filled = models.PositiveSmallIntegerField(
        "segments filled", default=0, validators=between(0, MOST_SEGMENTS)
    )
    subject = models.ForeignKey(
        Subject,
        models.DO_NOTHING,
        verbose_name="whose it is",
        null=True,
        blank=True,
        related_name="+",
        help_text="It goes on their page. Leave this empty for a clock that stands alone.",
    )
    every_days = models.PositiveIntegerField(
        "days between ticks",
        null=True,
        blank=True,
        validators=between(1, MOST_DAYS),
        help_text="It then ticks by itself as the calendar advances.",
    )
    # The number of the day from which `every_days` counts.
    counted_from = models.BigIntegerField(default=0)
    # What the GM is offered once it is full: a secret to reveal, and the key of a `Trigger`'s row.
    secret = models.ForeignKey(Text, models.DO_NOTHING, null=True, blank=True, related_name="+")
    event = models.CharField(max_length=KEY_LENGTH, blank=True)
    # Whether the GM has dealt with its being full.
    settled = models.BooleanField(default=False)
    # The serial of the entry that made it or last ticked it by hand. The Table shows the latest.
    last_used = models.BigIntegerField(default=0)

    subject_id: str | None
    secret_id: str | None

    class Meta(NamedRow.Meta):
        verbose_name = "clock"
        constraints = [unique_name("subject")]

    def clean(self) -> None:
        super().clean()
        if FEWEST_SEGMENTS <= self.segments < self.filled:
            raise Invalid(f"This clock has only {self.segments} segments.", "filled")
        self.settled = self.settled and self.full

    @property
    def full(self) -> bool:
        return self.filled == self.segments

    @property
    def progress(self) -> str:
        return f"{self.filled} of {self.segments}"
