from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from campaign.core.refusals import Invalid
from rules.standing.tiers import Change, Effect, Tier
from standing.records.models import MOST_POINTS, TIER_CHOICES

_AT_MOST = MaxValueValidator(MOST_POINTS, f"This is at most {MOST_POINTS:,}.")
AWARD = [MinValueValidator(0, "This is 0 or more."), _AT_MOST]
_SIGNED = [MinValueValidator(-MOST_POINTS, f"A loss is at most {MOST_POINTS:,}."), _AT_MOST]


class Worth(models.Model):
    """Points or a direct tier: never both, and never neither."""

    points = models.IntegerField(
        null=True, blank=True, validators=_SIGNED, help_text="Such as 650, −650 or 0."
    )
    tier = models.CharField("or a direct tier", max_length=10, choices=TIER_CHOICES, blank=True)
    score = models.IntegerField(
        null=True, blank=True, validators=AWARD, help_text="With a direct tier. Blank is 0."
    )

    class Meta:
        abstract = True

    def clean(self) -> None:
        if (self.points is None) != bool(self.tier):
            raise Invalid("Give either points or a direct tier.", "points")
        if self.score is not None and not self.tier:
            raise Invalid("A score goes with a direct tier.", "score")

    @property
    def worth(self) -> str:
        return str(self.change())

    def change(self, effect: Effect | None = None) -> Change:
        return Change(self.points or 0, Tier(self.tier) if self.tier else None, self.score, effect)
