from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import LINE_LENGTH, GameRow, NamedRow, unique_name
from rules.base_system.renown_points import Witnesses

WITNESS_CHOICES = choices_of(Witnesses)


class Epithet(NamedRow):
    name_scope = ("character_id",)

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="epithets")
    points = models.PositiveIntegerField(
        "Renown Points",
        default=0,
        help_text="The player sees an epithet once it has at least one point.",
    )

    class Meta(NamedRow.Meta):
        constraints = [unique_name("character")]


class PointAward(GameRow):
    """Renown Points for one deed. Each has its own `unspent`, so it can be undone alone."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    reason = models.CharField(max_length=LINE_LENGTH, blank=True)
    witnesses = models.CharField(max_length=10, choices=WITNESS_CHOICES)
    points = models.PositiveIntegerField()
    unspent = models.PositiveIntegerField()

    class Meta(GameRow.Meta):
        verbose_name = "award of Renown Points"
