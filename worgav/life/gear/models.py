from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.bounds import between
from campaign.core.rows.models import NAME_LENGTH, ListedRow
from rules.worgav.gear import AUGMENTATIONS


class Belonging(ListedRow):
    """Gear, or with a `number` an augmentation. One that is gone is archived."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    quantity = models.IntegerField(default=1, validators=between(1, 1_000_000))
    number = models.SmallIntegerField(
        null=True, blank=True, validators=between(1, AUGMENTATIONS[-1])
    )
    variant = models.CharField(max_length=10, blank=True)

    def __str__(self) -> str:
        if self.variant:
            return f"{self.name} ({self.variant.title()})"
        return self.name if self.quantity == 1 else f"{self.name} × {self.quantity:,}"
