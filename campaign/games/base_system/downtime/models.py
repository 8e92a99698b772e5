from django.core.validators import MaxValueValidator
from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import NAME_LENGTH, GameRow, NamedRow
from campaign.world.cast.models import CastMember
from rules.base_system.downtime import MOST_YEARLY, Ambition, Pastime, YearlyXp

AMBITIONS = choices_of(Ambition)
_YEARLY = [MaxValueValidator(MOST_YEARLY)]


class ChartRow(NamedRow):
    """The XP that one Race earns in a year."""

    name = models.CharField("Race", max_length=NAME_LENGTH)
    low = models.PositiveSmallIntegerField("XP a year at Low Ambition", validators=_YEARLY)
    moderate = models.PositiveSmallIntegerField("at Moderate", validators=_YEARLY)
    high = models.PositiveSmallIntegerField("at High", validators=_YEARLY)

    @property
    def yearly(self) -> YearlyXp:
        return YearlyXp(self.low, self.moderate, self.high)


class Downtime(GameRow):
    """A character who is not adventuring."""

    character = models.OneToOneField(Character, models.DO_NOTHING, related_name="downtime")
    pastime = models.CharField(max_length=12, choices=choices_of(Pastime))
    # The number of the day on which it began. Whole months are counted from it.
    since = models.BigIntegerField()
    # `monthly` and `goal` are for idle characters. `ambition` and `carried` are for retired ones.
    monthly = models.PositiveSmallIntegerField()
    goal = models.CharField(max_length=NAME_LENGTH, blank=True)
    ambition = models.CharField(max_length=10, choices=AMBITIONS)
    carried = models.PositiveSmallIntegerField(default=0)


class Livelihood(GameRow):
    """An Individual's XP. They earn none while they have no ambition."""

    individual = models.OneToOneField(CastMember, models.DO_NOTHING, related_name="livelihood")
    ambition = models.CharField(max_length=10, choices=AMBITIONS, blank=True)
    race = models.CharField(max_length=NAME_LENGTH, blank=True)
    skill = models.CharField(max_length=NAME_LENGTH, blank=True)
    xp = models.PositiveBigIntegerField(default=0)
    # The fraction of a point that is carried forward, as a numerator over the months in a year.
    carried = models.PositiveSmallIntegerField(default=0)

    class Meta(GameRow.Meta):
        verbose_name = "ambition"
