from django.db import models

from campaign.core.rows.models import TEXT_LENGTH, DescribedRow, GameRow, NamedRow
from rules.worgav.supply import Provision, Stock
from worgav.domains.models import Domain


class Hub(DescribedRow):
    life_support = models.PositiveIntegerField(default=0)
    combat_gear = models.PositiveIntegerField(default=0)
    mission_supplies = models.PositiveIntegerField(default=0)
    escorts = models.PositiveIntegerField(default=0)
    briefings = models.PositiveIntegerField(default=0)
    intelligence = models.PositiveIntegerField(default=0)

    class Meta(DescribedRow.Meta):
        verbose_name = "Supply Hub"

    @property
    def stock(self) -> Stock:
        return {provision: getattr(self, provision) for provision in Provision}


class Clearance(GameRow):
    """A domain that is authorized to draw on a hub."""

    hub = models.ForeignKey(Hub, models.DO_NOTHING, related_name="clearances", db_index=False)
    domain = models.ForeignKey(Domain, models.DO_NOTHING, related_name="+")

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["hub", "domain"], name="clearance_once")]


class Directive(NamedRow):
    text = models.TextField(max_length=TEXT_LENGTH, blank=True)
    issued = models.BooleanField(
        default=False, help_text="Until then, it is a draft that no player sees."
    )


class Addressee(GameRow):
    directive = models.ForeignKey(
        Directive, models.DO_NOTHING, related_name="addressees", db_index=False
    )
    domain = models.ForeignKey(Domain, models.DO_NOTHING, related_name="+")

    class Meta(GameRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["directive", "domain"], name="addressee_once")
        ]
