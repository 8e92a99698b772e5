from collections.abc import Sequence
from typing import Self

from django.db import models

from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, DescribedRow, GameRow
from campaign.games.base_system.vitals.models import Vitals
from rules.base_system.courses import Course
from rules.base_system.poisons import (
    Application,
    Aspect,
    Effect,
    Form,
    Harm,
    Onset,
    Recurrence,
    Venom,
    check,
)
from rules.throws import throw_of


class Poison(DescribedRow):
    form = models.CharField(max_length=10, choices=choices_of(Form), default=Form.LIQUID.value)
    application = models.CharField(
        max_length=10,
        choices=choices_of(Application),
        help_text="How it must get into the body. Inhaling counts as ingestion.",
    )
    onset = models.CharField("Onset", max_length=10, choices=choices_of(Onset))
    effect = models.CharField(max_length=20, choices=choices_of(Effect))
    damage = models.CharField(
        max_length=20, blank=True, help_text="For Stamina Damage: dice or a number, such as 2d6+1."
    )
    recurrence = models.CharField(
        max_length=20, choices=choices_of(Recurrence), default=Recurrence.NONE.value
    )
    symptoms = models.CharField(
        max_length=LINE_LENGTH,
        blank=True,
        help_text="The victim's player reads this at each effect, without the poison's name.",
    )
    resisted_effect = models.CharField(
        "effect if resisted",
        max_length=20,
        choices=choices_of(Effect),
        blank=True,
        help_text="If this is empty, a successful Resist Poison Check negates the poison.",
    )
    resisted_damage = models.CharField("damage if resisted", max_length=20, blank=True)
    hours = models.CharField(
        "hours that it lasts",
        max_length=20,
        blank=True,
        help_text="Dice or a number. Paralysis lasts 1d6 unless you say otherwise.",
    )
    aspect = models.CharField(
        "kind of disability",
        max_length=10,
        choices=choices_of(Aspect),
        blank=True,
        help_text="Physical, unless you choose another.",
    )
    disability = models.CharField(
        max_length=NAME_LENGTH,
        blank=True,
        help_text="The player sees this, such as “trembling hands”.",
    )

    def clean(self) -> None:
        super().clean()
        for name in ("damage", "resisted_damage", "hours"):
            throw_of(getattr(self, name), name)

    @classmethod
    def check_together(cls, rows: Sequence[Self]) -> None:
        # This cannot go in `clean`, which runs before the choice fields are validated.
        for row in rows:
            check(row.venom)
        super().check_together(rows)

    @property
    def venom(self) -> Venom:
        lessened = throw_of(self.resisted_damage, "resisted_damage")
        return Venom(
            name=self.name,
            application=Application(self.application),
            onset=Onset(self.onset),
            harm=Harm(Effect(self.effect), throw_of(self.damage, "damage")),
            recurrence=Recurrence(self.recurrence),
            resisted=Harm(Effect(self.resisted_effect), lessened) if self.resisted_effect else None,
            hours=throw_of(self.hours, "hours"),
            aspect=Aspect(self.aspect or Aspect.PHYSICAL),
            disability=self.disability,
        )

    @property
    def does(self) -> str:
        return self.venom.does(self.venom.harm)

    @property
    def hint(self) -> str:
        return f"{self.application}, {self.does}"


class Poisoning(GameRow):
    """One dose in one victim: a stored `Course`. It is over once `due` is None."""

    vitals = models.ForeignKey(Vitals, models.DO_NOTHING, related_name="+")
    poison = models.ForeignKey(Poison, models.DO_NOTHING, related_name="+")
    onset = models.CharField(max_length=10, choices=choices_of(Onset))
    due = models.BigIntegerField(null=True, blank=True)
    effects = models.PositiveBigIntegerField(default=0)
    resisted = models.BooleanField(default=False)
    quick = models.PositiveSmallIntegerField()
    pace = models.PositiveSmallIntegerField()
    # Whether the victim knows that they are poisoned, and with what.
    known = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.poison} in {self.vitals}"

    @property
    def course(self) -> Course:
        terms = self.due, self.effects, self.resisted, self.quick, self.pace
        return Course(self.poison.venom, Onset(self.onset), *terms)

    def follow(self, course: Course) -> None:
        self.onset, self.due, self.effects = course.onset, course.due, course.effects
