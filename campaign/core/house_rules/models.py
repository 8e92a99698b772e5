from collections.abc import Callable

from django.db import models

from campaign.core.refusals import Invalid
from campaign.core.rows.models import GameRow


class HouseRules(GameRow):
    """The numbers of one `RuleSet` that this campaign has changed, by name, as decimal text."""

    slug = models.CharField(max_length=40)
    values = models.JSONField(default=dict, blank=True)

    shapes = {"values": dict[str, str]}

    class Meta(GameRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["campaign", "slug"], name="house_rules_once")
        ]

    def clean(self) -> None:
        if self.slug not in CHECKS:
            raise Invalid("There is no such house rule.")
        CHECKS[self.slug](self)


# Each `RuleSet` registers how its row is checked.
CHECKS: dict[str, Callable[[HouseRules], None]] = {}
