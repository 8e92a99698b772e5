from django.db import models

from campaign.core.refusals import Invalid
from campaign.core.rows.models import NamedRow, unique_name
from campaign.world.cast.models import CastMember
from standing.awards.models import Worth


class Weight(models.TextChoices):
    FAVOR = "favor", "Favor"
    LESSER = "lesser", "Lesser Wrongdoing"
    GREATER = "greater", "Greater Wrongdoing"


class Favor(NamedRow, Worth):
    """An act, for good or ill, at its weight to one Individual or Affiliation."""

    name_scope = ("target",)

    target = models.ForeignKey(
        CastMember, models.DO_NOTHING, verbose_name="toward", related_name="favors"
    )
    kind = models.CharField(
        max_length=8,
        choices=Weight,
        default=Weight.FAVOR.value,
        help_text="A Wrongdoing's points are a loss, with or without a minus sign.",
    )

    class Meta(NamedRow.Meta):
        verbose_name = "favor or Wrongdoing"
        constraints = [unique_name("target")]

    def clean(self) -> None:
        NamedRow.clean(self)
        Worth.clean(self)
        if self.points and self.is_wrongdoing:
            self.points = -abs(self.points)
        elif self.points and self.points < 0:
            raise Invalid("A favor awards points. For a loss, make it a Wrongdoing.", "points")

    @property
    def is_wrongdoing(self) -> bool:
        return self.kind != Weight.FAVOR
