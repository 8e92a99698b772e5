from django.contrib.postgres.fields import ArrayField
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from campaign.core.campaigns.models import Seat
from campaign.core.characters.models import Character
from campaign.core.rows import names
from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, DescribedRow, GameRow, ListedRow
from rules.worgav.abilities import HIGHEST, LOWEST, Abilities, Ability
from rules.worgav.domains import Condition, Duty, GeneralOrder, Headquarters, HoldingKind

MOST_COUNT = 10**9
# A Thuum of 30: an ordinary local.
USUAL_SCORE = 5


def _score() -> models.SmallIntegerField[int, int]:
    limits = [MinValueValidator(LOWEST), MaxValueValidator(HIGHEST)]
    return models.SmallIntegerField(default=USUAL_SCORE, validators=limits)


class Domain(DescribedRow):
    commander = models.ForeignKey(
        Character,
        models.DO_NOTHING,
        null=True,
        blank=True,
        related_name="+",
        help_text=(
            "Their player owns the domain. If you leave this empty, its first Champion commands."
        ),
    )
    side = models.CharField(
        max_length=NAME_LENGTH,
        blank=True,
        help_text="Domains of one side know of each other. Any other knows only what it finds.",
    )
    # The flag stands at the base. Both are places that the domain holds.
    base = models.ForeignKey("Holding", models.DO_NOTHING, null=True, blank=True, related_name="+")
    depot = models.ForeignKey("Holding", models.DO_NOTHING, null=True, blank=True, related_name="+")
    headquarters = models.CharField(
        max_length=10, choices=choices_of(Headquarters), default=Headquarters.FORWARD.value
    )
    general_orders = ArrayField(
        models.CharField(max_length=20, choices=choices_of(GeneralOrder)), default=list, blank=True
    )
    orders_by = models.CharField(max_length=NAME_LENGTH, blank=True)


class Member(GameRow):
    """A Champion's place in a domain.

    The field is not called `character`, since a change here shows to more than that character.
    """

    domain = models.ForeignKey(Domain, models.DO_NOTHING, related_name="members")
    champion = models.OneToOneField(Character, models.DO_NOTHING, related_name="in_domain")
    # The nodes held on the Codex tablet, spawn point first. Leaving the domain lets go of them.
    foci = ArrayField(models.SmallIntegerField(), default=list, blank=True)

    class Meta(GameRow.Meta):
        verbose_name = "place in a domain"


class Holding(ListedRow):
    """A person, place or thing. One that is lost or dead is archived."""

    # Null until it is claimed.
    domain = models.ForeignKey(
        Domain, models.DO_NOTHING, null=True, blank=True, related_name="holdings"
    )
    name = models.CharField(max_length=NAME_LENGTH)
    kind = models.CharField(max_length=6, choices=choices_of(HoldingKind))
    count = models.IntegerField(
        default=1, validators=[MinValueValidator(1), MaxValueValidator(MOST_COUNT)]
    )
    condition = models.CharField(
        max_length=10, choices=choices_of(Condition), default=Condition.SOUND.value
    )
    portable = models.BooleanField(default=True)
    # Where a person or thing is. Null is in the field, with the Champions.
    place = models.ForeignKey("self", models.DO_NOTHING, null=True, blank=True, related_name="+")
    hideout = models.BooleanField(default=False)

    # A person's. A check on them is `battle_metric(abilities, uses, level=level)`.
    duty = models.CharField(max_length=10, choices=choices_of(Duty), blank=True)
    charisma = _score()
    dexterity = _score()
    endurance = _score()
    intelligence = _score()
    luck = _score()
    power = _score()
    level = models.SmallIntegerField(default=0)

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.name = names.tidy(self.name)
        self.duty = (self.duty or Duty.RECRUIT) if self.kind == HoldingKind.PERSON else ""
        if self.kind != HoldingKind.THING:
            self.portable = self.kind == HoldingKind.PERSON

    @property
    def abilities(self) -> Abilities:
        return Abilities(*(getattr(self, ability) for ability in Ability))


class SpecialOrder(GameRow):
    """An order in somebody's own words, to one Champion or to them all."""

    domain = models.ForeignKey(Domain, models.DO_NOTHING, related_name="+")
    champion = models.ForeignKey(
        Character, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    text = models.CharField(max_length=LINE_LENGTH)
    given_by = models.CharField(max_length=NAME_LENGTH)


class Ally(GameRow):
    """A player on a domain's Master and Commander list. The list runs one way."""

    domain = models.ForeignKey(Domain, models.DO_NOTHING, related_name="allies", db_index=False)
    seat = models.ForeignKey(Seat, models.DO_NOTHING, related_name="+")

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["domain", "seat"], name="ally_once")]


class Finding(GameRow):
    """What a domain has found: a rival, a holding, or a holding and whose it is.

    It keeps the names as they were then, so that nothing the rival does later shows through.
    """

    domain = models.ForeignKey(Domain, models.DO_NOTHING, related_name="findings")
    # Null where the finder did not identify anybody.
    rival = models.ForeignKey(Domain, models.DO_NOTHING, null=True, blank=True, related_name="+")
    holding = models.ForeignKey(Holding, models.DO_NOTHING, null=True, blank=True, related_name="+")
    rival_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    holding_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    note = models.CharField(max_length=LINE_LENGTH, blank=True)
    date = models.CharField(max_length=80)
