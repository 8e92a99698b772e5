from collections.abc import Sequence
from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q

from campaign.core.characters.models import Character
from campaign.core.refusals import Invalid
from campaign.core.rows.models import NAME_LENGTH, DescribedRow, GameRow, ListedRow
from campaign.games.codex.armoury.models import EITHER_WAY, Ability, Weapon
from campaign.world.cast.models import CastMember, Kind
from rules.codex.attacks import MOST
from rules.codex.sentimental import LineKind

MOST_DAMAGE = 1_000_000_000


class Calling(DescribedRow):
    """A Class, a Path or a Branch. These are not professions, and never prevent a Basic ATTK."""

    line = models.CharField(
        max_length=6,
        choices=[(k.value, k.title()) for k in (LineKind.CLASS, LineKind.PATH, LineKind.BRANCH)],
    )
    damage_type = models.CharField(
        max_length=NAME_LENGTH, blank=True, help_text="Used by Sentimental Weapons."
    )
    brawler = models.BooleanField(
        "counts as a Brawler",
        default=False,
        help_text="Brawlers are proficient in Improvised Tools. The name “Brawler” counts too.",
    )

    class Meta(DescribedRow.Meta):
        verbose_name = "Class, Path or Branch"

    @property
    def brawls(self) -> bool:
        return self.brawler or self.folded == "brawler"


def _calling(line: LineKind) -> models.ForeignKey[Calling | None, Calling | None]:
    return models.ForeignKey(
        Calling,
        models.DO_NOTHING,
        verbose_name=line.title(),
        null=True,
        blank=True,
        related_name="+",
        limit_choices_to={"line": line.value},
    )


class CombatSheet(ListedRow):
    """The combat sheet of either a character or an Individual."""

    character = models.ForeignKey(Character, models.DO_NOTHING, null=True, related_name="+")
    individual = models.ForeignKey(
        CastMember,
        models.DO_NOTHING,
        null=True,
        related_name="+",
        limit_choices_to={"kind": Kind.INDIVIDUAL},
    )
    character_class = _calling(LineKind.CLASS)
    path = _calling(LineKind.PATH)
    branch = _calling(LineKind.BRANCH)
    strength = models.IntegerField(default=0, validators=EITHER_WAY)
    agility = models.IntegerField(default=0, validators=EITHER_WAY)
    acuity = models.IntegerField(default=0, validators=EITHER_WAY)
    prots = models.PositiveIntegerField(
        "PROTS", null=True, blank=True, validators=[MaxValueValidator(MOST)]
    )
    can_take = models.PositiveIntegerField(
        "damage that they can take",
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_DAMAGE)],
        help_text="You are told when their damage reaches this. You decide what happens then.",
    )
    damage = models.PositiveIntegerField(
        "damage taken", default=0, validators=[MaxValueValidator(MOST_DAMAGE)]
    )

    class Meta(ListedRow.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=[owner], condition=Q(archived=False), name=f"one_combat_sheet_per_{owner}"
            )
            for owner in ("character", "individual")
        ]

    def __str__(self) -> str:
        return f"{self.owner}’s sheet"

    def clean(self) -> None:
        if not self.owner_id:
            raise Invalid("Say whose sheet this is: a character's, or an Individual's.")

    @classmethod
    def check_together(cls, rows: Sequence[Self]) -> None:
        live = [row for row in rows if not row.archived]
        owners = [row.owner_id for row in live]
        others = cls.objects.filter(owned_by(owners)).exclude(id__in=[row.id for row in rows])
        if taken := others.first():
            field = "character" if taken.character_id else "individual"
            raise Invalid(f"{taken.owner} already has a combat sheet.", field)

    @property
    def owner_id(self) -> str:
        return self.character_id or self.individual_id or ""

    @property
    def owner(self) -> Character | CastMember:
        owner = self.character or self.individual
        assert owner
        return owner

    @property
    def callings(self) -> dict[LineKind, Calling]:
        chosen = {
            LineKind.CLASS: self.character_class,
            LineKind.PATH: self.path,
            LineKind.BRANCH: self.branch,
        }
        return {line: calling for line, calling in chosen.items() if calling}

    @property
    def wounds(self) -> str:
        return f"{self.damage:,} of {self.can_take:,}" if self.can_take else f"{self.damage:,}"


def owned_by(owners: Sequence[str]) -> Q:
    return Q(character__in=owners, archived=False) | Q(individual__in=owners, archived=False)


class LearnedAbility(GameRow):
    sheet = models.ForeignKey(CombatSheet, models.DO_NOTHING, related_name="learned")
    ability = models.ForeignKey(Ability, models.DO_NOTHING, related_name="+")


class CarriedWeapon(GameRow):
    sheet = models.ForeignKey(CombatSheet, models.DO_NOTHING, related_name="carried")
    weapon = models.ForeignKey(Weapon, models.DO_NOTHING, related_name="+")
    readied = models.BooleanField()
