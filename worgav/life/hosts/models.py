from fractions import Fraction

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.bounds import one_of
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, GameRow, ListedRow
from rules.worgav.hosts import FULL_RECOVERY_HOURS, Body, Memory, Recovery
from worgav.champions.models import LearnedSkill


class Host(GameRow):
    """Where a Guardian lives now. A sheet copied from paper gets one when it needs it."""

    character = models.OneToOneField(Character, models.DO_NOTHING, related_name="+")
    # If true, the other fields describe the last host.
    in_mascot = models.BooleanField(default=False)
    body = models.CharField(max_length=20, choices=one_of(Body), blank=True)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    age = models.SmallIntegerField(null=True, blank=True)
    # The day on which a henchman dies.
    dies = models.BigIntegerField(null=True, blank=True)

    # Recovery, from the Body Bank's result.
    rate = models.SmallIntegerField(default=100)
    ceiling = models.DecimalField(
        max_digits=5,
        decimal_places=2,
        default=100,
        validators=[MinValueValidator(0), MaxValueValidator(100)],
    )
    hours = models.SmallIntegerField(default=FULL_RECOVERY_HOURS)
    condition = models.CharField(max_length=2 * LINE_LENGTH, blank=True)
    # A coma or insanity that the GM has yet to rule on.
    awaits_call = models.BooleanField(default=False)

    @property
    def skill(self) -> Fraction:
        """The percentage that has come back."""
        return Recovery(self.rate, Fraction(self.ceiling)).after(self.hours)

    @property
    def recovering(self) -> bool:
        return not self.in_mascot and self.skill < Fraction(self.ceiling)


class Clone(ListedRow):
    """One that has been used or lost is archived."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    age = models.SmallIntegerField(null=True, blank=True)
    # Empty for one that is at hand, in the domain. Only a city charges rent.
    city = models.CharField(max_length=NAME_LENGTH, blank=True)
    # The day on which it arrives, while it is being shipped.
    arrives = models.BigIntegerField(null=True, blank=True)
    owed = models.BigIntegerField(default=0)

    @property
    def at_hand(self) -> bool:
        return not self.city and self.arrives is None


class Echo(GameRow):
    """A skill that the mascot carries for the next host. Meanwhile it is off the sheet."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    skill = models.ForeignKey(LearnedSkill, models.DO_NOTHING, related_name="+")
    # The day on which it is lost, unless the Guardian keeps it for good.
    fades = models.BigIntegerField(null=True, blank=True)


class SkillMemory(GameRow):
    """The kind of memory that the GM has marked a skill as."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    skill = models.OneToOneField(LearnedSkill, models.DO_NOTHING, related_name="+")
    kind = models.CharField(max_length=12, choices=one_of(Memory))
