from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import NAME_LENGTH, DescribedRow, NamedRow
from rules.codex.armaments import TRAITS, Armament
from rules.codex.attacks import MOST, Use, charted_dice

EITHER_WAY = [MinValueValidator(-MOST), MaxValueValidator(MOST)]


class WeaponRank(NamedRow):
    """A line of the Hit Bonus and DMG. charts, both of which are lost."""

    hit_bonus = models.IntegerField(
        "Hit bonus", null=True, blank=True, validators=EITHER_WAY, help_text="Added to the d100."
    )
    damage_dice = models.CharField(max_length=12, blank=True, help_text="Such as 2d6.")

    class Meta(NamedRow.Meta):
        verbose_name = "Weapon Rank"

    def clean(self) -> None:
        super().clean()
        self.damage_dice = self.damage_dice and str(charted_dice(self.damage_dice))


class ArmamentRow(DescribedRow):
    """The traits that a Weapon has, or that an Armament profile requires."""

    weapon_type = models.CharField(
        "Weapon Type",
        max_length=NAME_LENGTH,
        blank=True,
        help_text="Separate several with commas, here and below: Spear, Staff.",
    )
    style = models.CharField("Weapon Style", max_length=NAME_LENGTH, blank=True)
    hand = models.CharField(max_length=NAME_LENGTH, blank=True)
    distance = models.CharField(max_length=NAME_LENGTH, blank=True)
    grade = models.CharField(max_length=NAME_LENGTH, blank=True)
    material = models.CharField(max_length=NAME_LENGTH, blank=True)
    variant = models.CharField(max_length=NAME_LENGTH, blank=True)
    other = models.CharField(
        max_length=NAME_LENGTH,
        blank=True,
        help_text="Other restrictions. A Weapon must have all those that a profile lists.",
    )

    class Meta(DescribedRow.Meta):
        abstract = True

    @property
    def armament(self) -> Armament:
        return Armament(self.name, {trait: getattr(self, trait) for trait in TRAITS})

    @property
    def hint(self) -> str:
        return " · ".join(filter(None, self.armament.traits.values()))


class Weapon(ArmamentRow):
    rank = models.ForeignKey(
        WeaponRank,
        models.DO_NOTHING,
        verbose_name="Weapon Rank",
        null=True,
        blank=True,
        related_name="weapons",
        help_text="It gives the Hit bonus and the damage dice.",
    )
    use = models.CharField(max_length=6, choices=choices_of(Use), default=Use.MELEE.value)
    improvised = models.BooleanField(
        "Improvised Tool", default=False, help_text="A Brawler is proficient in these."
    )

    class Meta(ArmamentRow.Meta):
        verbose_name = "Weapon"


class AbilityTree(ArmamentRow):
    class Meta(ArmamentRow.Meta):
        verbose_name = "Ability Tree"


class Ability(ArmamentRow):
    tree = models.ForeignKey(
        AbilityTree,
        models.DO_NOTHING,
        verbose_name="Ability Tree",
        null=True,
        blank=True,
        related_name="abilities",
        help_text="Learning this Ability also gives proficiency in its Tree's Weapons.",
    )

    class Meta(ArmamentRow.Meta):
        verbose_name = "Ability"
        verbose_name_plural = "Abilities"
