from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.models import DescribedRow, GameRow, ListedRow, unique_name
from campaign.world.cast.models import CastMember
from standing.awards.models import Worth
from standing.records.models import EFFECT_CHOICES


class Module(DescribedRow):
    pass


class ScriptedEvent(DescribedRow):
    name_scope = ("module",)

    module = models.ForeignKey(
        Module, models.DO_NOTHING, verbose_name="Module", related_name="events"
    )

    class Meta(DescribedRow.Meta):
        constraints = [unique_name("module")]


class ScriptedValue(ListedRow, Worth):
    """What an event does to one record."""

    event = models.ForeignKey(ScriptedEvent, models.DO_NOTHING, related_name="script")
    target = models.ForeignKey(CastMember, models.DO_NOTHING, verbose_name="with", related_name="+")
    effect = models.CharField(
        "counts as",
        max_length=7,
        choices=EFFECT_CHOICES,
        blank=True,
        help_text="Decides Praise and Blowback. By default, a gain is help and a loss is harm.",
    )

    class Meta(ListedRow.Meta):
        pass

    def __str__(self) -> str:
        return f"{self.target}, {self.worth}"


class Firing(GameRow):
    """An event was fired for one character."""

    event = models.ForeignKey(ScriptedEvent, models.DO_NOTHING, related_name="firings")
    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    date = models.CharField(max_length=80)
