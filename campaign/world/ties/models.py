from django.db import models
from django.db.models import F, Q

from campaign.core.rows import names
from campaign.core.rows.models import NAME_LENGTH, ListedRow
from campaign.core.subjects.models import Subject


class LabelledTie(ListedRow):
    """It reads as a phrase: `subject`, `label`, `other`. No rule uses it."""

    subject = models.ForeignKey(Subject, models.DO_NOTHING, verbose_name="from", related_name="+")
    label = models.CharField(
        max_length=NAME_LENGTH,
        help_text="The words between the two names, such as “mother of” or “owes”.",
    )
    other = models.ForeignKey(Subject, models.DO_NOTHING, verbose_name="to", related_name="+")
    mutual = models.BooleanField(
        "both ways", default=False, help_text="For a tie such as “married to”."
    )

    class Meta(ListedRow.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["subject", "other", "label"],
                condition=Q(archived=False),
                name="labelled_tie_once",
            ),
            models.CheckConstraint(
                condition=~Q(subject=F("other")), name="labelled_tie_to_another"
            ),
        ]

    def __str__(self) -> str:
        return f"“{self.subject} {self.label} {self.other}”"

    def clean(self) -> None:
        self.label = names.tidy(self.label)
