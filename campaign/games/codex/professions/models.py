from collections.abc import Sequence
from typing import Self

from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Q

from campaign.core.characters.models import Character
from campaign.core.refusals import Invalid
from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import (
    LINE_LENGTH,
    NAME_LENGTH,
    DescribedRow,
    GameRow,
    ListedRow,
    NamedRow,
    unique_name,
)
from campaign.world.cast.models import CastMember, Kind
from rules.codex import professions as rule
from rules.codex.professions import Expertise, Role


class CodexProfession(DescribedRow):
    """A Character Profession or an NPC Profession. With both categories, it is both."""

    character_category = models.CharField(
        "Character category",
        max_length=20,
        blank=True,
        choices=[(name, name.title()) for name in rule.CHARACTER_CATEGORIES],
        help_text="Choose one if characters can take up this profession.",
    )
    talent_tree = models.CharField(
        "Talent Tree",
        max_length=NAME_LENGTH,
        blank=True,
        help_text="Every Character Profession needs a Talent Tree.",
    )
    npc_category = models.CharField(
        "NPC category",
        max_length=20,
        blank=True,
        choices=[(name, name.title()) for name in rule.NPC_CATEGORIES],
        help_text="Choose one if NPCs can have this profession. It can have both categories.",
    )
    authority = models.CharField(
        "function and authority",
        max_length=LINE_LENGTH,
        blank=True,
        help_text="What an NPC in this profession does, and what they may demand.",
    )

    class Meta(DescribedRow.Meta):
        verbose_name = "profession"

    @property
    def for_npcs(self) -> bool:
        """A profession with no category yet counts as an NPC Profession."""
        return bool(self.npc_category or not self.character_category)

    @property
    def hint(self) -> str:
        return ", ".join(filter(None, [self.character_category, self.npc_category])).title()


class Disposition(GameRow):
    profession = models.ForeignKey(CodexProfession, models.DO_NOTHING, related_name="dispositions")
    other = models.ForeignKey(CodexProfession, models.DO_NOTHING, related_name="+")


class ExpertiseRow(GameRow):
    expertise = models.PositiveIntegerField(
        "Profession Expertise", default=0, validators=[MaxValueValidator(rule.MOST_EXPERTISE)]
    )
    talent = models.PositiveIntegerField(
        "Talent Expertise", default=0, validators=[MaxValueValidator(rule.MOST_EXPERTISE)]
    )

    class Meta(GameRow.Meta):
        abstract = True

    @property
    def level(self) -> Expertise:
        return Expertise(self.expertise, self.talent)


class ProfessionSkill(NamedRow, ExpertiseRow):
    """A Skill, with the Expertise that unlocks it."""

    name_scope = ("profession_id",)

    profession = models.ForeignKey(CodexProfession, models.DO_NOTHING, related_name="skills")

    class Meta(NamedRow.Meta):
        constraints = [unique_name("profession")]


class Work(models.TextChoices):
    PRACTISES = "practises", "Practises it"
    BOTH = "both", "Practises and teaches it"
    TEACHES = "teaches", "Only teaches it"


class Practice(ListedRow):
    """An Individual's profession. They may have several."""

    individual = models.ForeignKey(
        CastMember, models.DO_NOTHING, related_name="+", limit_choices_to={"kind": Kind.INDIVIDUAL}
    )
    profession = models.ForeignKey(CodexProfession, models.DO_NOTHING, related_name="practices")
    work = models.CharField(
        max_length=10,
        choices=Work,
        default=Work.PRACTISES,
        help_text="An Individual who teaches it is a Profession Trainer.",
    )

    class Meta(ListedRow.Meta):
        verbose_name = "occupation"
        constraints = [
            models.UniqueConstraint(
                fields=["individual", "profession"],
                condition=Q(archived=False),
                name="practice_once",
            )
        ]

    def __str__(self) -> str:
        return f"{self.individual}, {self.profession}"

    @classmethod
    def check_together(cls, rows: Sequence[Self]) -> None:
        live = {(row.individual_id, row.profession_id) for row in rows if not row.archived}
        others = cls.objects.filter(individual__in=[pair[0] for pair in live], archived=False)
        for other in others.exclude(id__in=[row.id for row in rows]):
            if (other.individual_id, other.profession_id) in live:
                raise Invalid(f"{other.individual} already has this profession.", "profession")


class Pursuit(ExpertiseRow):
    """A character's profession."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    profession = models.ForeignKey(CodexProfession, models.DO_NOTHING, related_name="pursuits")
    # The pursuit with the highest turn is advancing. Unlike a flag, undo cannot leave two.
    turn = models.PositiveIntegerField(default=0)

    class Meta(ExpertiseRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["character", "profession"], name="pursuit_once")
        ]


class Introduction(GameRow):
    pursuit = models.ForeignKey(Pursuit, models.DO_NOTHING, related_name="introductions")
    individual = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="+")
    # The name that the player was told. Renaming the Individual must not reveal the new one.
    name = models.CharField(max_length=NAME_LENGTH)
    role = models.CharField(max_length=12, choices=choices_of(Role))

    class Meta(GameRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["pursuit", "individual"], name="introduced_once")
        ]
