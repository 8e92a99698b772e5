from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from campaign.core.characters.models import Character
from campaign.core.refusals import Invalid
from campaign.core.rows.bounds import between
from campaign.core.rows.models import LINE_LENGTH, GameRow, NamedRow, unique_name
from campaign.core.subjects.models import SubjectKind, SubjectRow
from campaign.world.calendar.models import SEASON_CHOICES
from campaign.world.cast.models import CastMember, Kind
from rules.base_system.coins import MOST as MOST_COINS
from rules.base_system.experience import MOST_XP
from rules.reputation.ratings import MOST_STEPS
from rules.standing.tiers import Change, Effect, Tier
from rules.steps import Step
from rules.years import Season
from standing.records.models import MOST_POINTS, TIER_CHOICES

_AT_MOST = MaxValueValidator(MOST_POINTS, f"This is at most {MOST_POINTS:,}.")
_NOT_NEGATIVE = [MinValueValidator(0, "This is 0 or more."), _AT_MOST]
_SIGNED = [MinValueValidator(-MOST_POINTS, f"A loss is at most {MOST_POINTS:,}."), _AT_MOST]


@dataclass(frozen=True)
class Award:
    """What one thing that the characters did is worth to one target. It is not stored."""

    target: CastMember
    # None leaves the record untouched.
    change: Change | None
    # The journal's words, after the characters' names: "gave Oda river pearls, +650".
    summary: str
    # Steps to show before the rule's own, by the character's id.
    steps: Mapping[str, Sequence[Step]] = field(default_factory=dict)


class Worth(models.Model):
    """A listed value: either points, or a tier that the record goes straight to."""

    points = models.IntegerField(
        null=True, blank=True, validators=_SIGNED, help_text="Such as 650, −650 or 0."
    )
    tier = models.CharField("or a direct tier", max_length=10, choices=TIER_CHOICES, blank=True)
    score = models.IntegerField(
        null=True,
        blank=True,
        validators=_NOT_NEGATIVE,
        help_text="In that tier. Blank is 0.",
    )

    class Meta:
        abstract = True

    def clean(self) -> None:
        if (self.points is None) != bool(self.tier):
            raise Invalid("Give either points or a direct tier, but not both.", "points")
        if self.score is not None and not self.tier:
            raise Invalid("A score needs a tier to go with it.", "score")

    @property
    def worth(self) -> str:
        return str(self.change())

    def change(self, effect: Effect | None = None) -> Change:
        return Change(self.points or 0, Tier(self.tier) if self.tier else None, self.score, effect)


class Weight(models.TextChoices):
    FAVOR = "favor", "Favor"
    LESSER = "lesser", "Lesser Wrongdoing"
    GREATER = "greater", "Greater Wrongdoing"


class Favor(NamedRow, Worth):  # noqa: DJ008 (NamedRow has it)
    """A good or bad deed that one Individual or Affiliation cares about, and its value."""

    name_scope = ("target",)

    target = models.ForeignKey(
        CastMember, models.DO_NOTHING, verbose_name="toward", related_name="favors"
    )
    kind = models.CharField(
        max_length=8,
        choices=Weight,
        default=Weight.FAVOR.value,
        help_text="A Wrongdoing always loses its points, so you need not type a minus sign.",
    )

    class Meta(NamedRow.Meta):
        verbose_name = "favor or Wrongdoing"
        constraints = [unique_name("target")]

    def clean(self) -> None:
        NamedRow.clean(self)
        Worth.clean(self)
        if self.points and self.is_wrongdoing:
            self.points = -abs(self.points)
        elif self.points and self.points < 0:
            raise Invalid("A favor cannot lose points. Make it a Wrongdoing instead.", "points")

    @property
    def is_wrongdoing(self) -> bool:
        return self.kind != Weight.FAVOR


class Gift(NamedRow):
    """On one Individual's list. A member has their own list, although they share a record."""

    name_scope = ("target",)

    target = models.ForeignKey(
        CastMember,
        models.DO_NOTHING,
        verbose_name="receiver",
        related_name="gifts",
        limit_choices_to={"kind": Kind.INDIVIDUAL},
    )
    points = models.IntegerField(
        "award", validators=_NOT_NEGATIVE, help_text="Points for giving it."
    )

    class Meta(NamedRow.Meta):
        constraints = [unique_name("target")]


class Giving(GameRow):
    """One character gave a listed gift once. There is no limit: these rows are only counted."""

    gift = models.ForeignKey(Gift, models.DO_NOTHING, related_name="givings")
    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")


class Status(models.TextChoices):
    """In the order in which quests are listed."""

    UNDER_WAY = "under_way", "Under way"
    OFFERED = "offered", "Offered"
    DONE = "done", "Done"
    FAILED = "failed", "Failed"


class Quest(SubjectRow):
    subject_kind = SubjectKind.QUEST
    name_scope = ("target",)

    target = models.ForeignKey(
        CastMember,
        models.DO_NOTHING,
        null=True,
        blank=True,
        verbose_name="giver",
        related_name="quests",
        help_text="Who wants it done.",
    )
    secret_giver = models.BooleanField(
        "keep the giver secret",
        default=False,
        help_text="Otherwise players who know both the quest and its giver see whom it is for.",
    )
    # The status that the GM gave it, if any. `queries.STATUS` also covers those with none.
    marked = models.CharField(max_length=9, choices=Status, blank=True, default="")
    points = models.IntegerField(
        "award",
        default=0,
        validators=_NOT_NEGATIVE,
        help_text="Points of Standing for finishing it. A member's go to their Affiliation.",
    )
    season = models.CharField(
        "gathering season",
        max_length=6,
        choices=SEASON_CHOICES,
        blank=True,
        help_text="Choose a season if the quest can be repeated, once a month in that season.",
    )
    rewards = models.CharField(
        "other rewards",
        max_length=LINE_LENGTH,
        blank=True,
        help_text="In your own words, such as “A horse each, and 200 gold”.",
    )
    reputation = models.SmallIntegerField(
        "Reputation",
        null=True,
        blank=True,
        validators=between(0, MOST_STEPS),
        help_text="Steps with the giver, for having helped them.",
    )
    xp = models.IntegerField(
        "XP", null=True, blank=True, validators=between(0, MOST_XP), help_text="For each character."
    )
    coins = models.IntegerField(
        null=True, blank=True, validators=between(0, MOST_COINS), help_text="For each character."
    )
    rewards_shown = models.BooleanField(
        "players see the rewards",
        default=False,
        help_text="Those who know the quest then see what it pays.",
    )

    class Meta(SubjectRow.Meta):
        constraints = [unique_name("target")]
        indexes = [*SubjectRow.Meta.indexes, models.Index(fields=["campaign", "marked"])]

    @property
    def gathered_in(self) -> Season | None:
        return Season(self.season) if self.season else None


class Completion(GameRow):
    """One character handed in a quest. `date` stays the same if the calendar is changed."""

    quest = models.ForeignKey(Quest, models.DO_NOTHING, related_name="completions")
    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    month_number = models.BigIntegerField()
    date = models.CharField(max_length=80)
    overridden = models.BooleanField(default=False)
