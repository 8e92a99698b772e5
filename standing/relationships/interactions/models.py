from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, DescribedRow, unique_name
from campaign.world.cast.models import CastMember


class Interaction(DescribedRow):
    """A service, goods or access. It needs no tier, since Standing unlocks nothing."""

    name_scope = ("offered_by",)

    offered_by = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="interactions")
    level = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(1_000)],
        help_text="The lowest Character Level that it is open to.",
    )
    rank = models.CharField(
        max_length=NAME_LENGTH, blank=True, help_text="The lowest Rank that it is open to."
    )
    requires = models.CharField(
        "also requires",
        max_length=LINE_LENGTH,
        blank=True,
        help_text="Such as a fee or a password.",
    )

    class Meta(DescribedRow.Meta):
        constraints = [unique_name("offered_by")]
