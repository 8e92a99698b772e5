from dataclasses import dataclass

from django.db import models

from campaign.core.characters.models import Character
from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import GameRow
from campaign.world.cast.models import CastMember
from rules.calendar import FIRST_DAY
from rules.standing.tiers import Change, Effect, Standing, Tier
from rules.steps import Illegal, Step

TIER_CHOICES = choices_of(Tier)
EFFECT_CHOICES = choices_of(Effect)
MOST_POINTS = 10**9
# Exalted has no cap; this is only what a score may be set to by hand.
HIGHEST_SCORE = 10**15


class Record(GameRow):
    """One character's Standing with one target. The row is created by the first change."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+", db_index=False)
    target = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="records")
    tier = models.CharField(max_length=10, choices=TIER_CHOICES)
    score = models.BigIntegerField()
    # Its default at the time of its first change, and the reason for it. Neglect stops there.
    floor = models.CharField(max_length=10, choices=TIER_CHOICES, default=Tier.NEUTRAL.value)
    floor_reason = models.TextField(blank=True)
    # The serial of the entry that last acted on it.
    touched = models.BigIntegerField()
    # The game day of that entry.
    day = models.BigIntegerField(default=FIRST_DAY)

    class Meta(GameRow.Meta):
        indexes = [
            *GameRow.Meta.indexes,
            *(models.Index(fields=["campaign", column]) for column in ("touched", "day")),
        ]
        constraints = [
            models.UniqueConstraint(fields=["character", "target"], name="record_once"),
            models.CheckConstraint(condition=models.Q(score__gte=0), name="record_not_negative"),
        ]

    @property
    def standing(self) -> Standing:
        return Standing(Tier(self.tier), self.score)


class HeldAct(GameRow):
    """An act toward a secret member. It changes no record until the GM applies it."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+")
    target = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="held_acts")
    points = models.BigIntegerField()
    tier = models.CharField(max_length=10, choices=TIER_CHOICES, blank=True)
    score = models.BigIntegerField(null=True, blank=True)
    effect = models.CharField(max_length=7, choices=EFFECT_CHOICES, blank=True)
    judged = models.BooleanField()
    # The serial of the journal entry that recorded the act.
    held_by = models.BigIntegerField()

    @property
    def change(self) -> Change:
        tier = Tier(self.tier) if self.tier else None
        effect = Effect(self.effect) if self.effect else None
        return Change(self.points, tier, self.score, effect, self.judged)


class Pin(GameRow):
    """Keeps a target on the Table's grid."""

    target = models.OneToOneField(CastMember, models.DO_NOTHING, related_name="pin")


@dataclass
class Move:
    """What one act did to one record. It is not stored. Praise and tracking add to `steps`."""

    character: Character
    # Whom the act was toward, and whose record changed. They differ only for a member.
    target: CastMember
    holder: CastMember
    before: Standing
    after: Standing
    steps: list[Step]
    effect: Effect
    # True if the target is a secret member. The record has not changed, and nobody is told.
    held: bool = False
    # When several held acts are applied at once, this tells their moves apart.
    event: int = 0

    @property
    def headline(self) -> str:
        if self.held:
            return f"{self.character} with {self.target}: held"
        went = (
            f"stays {self.after}" if self.after == self.before else f"{self.before} → {self.after}"
        )
        return f"{self.character} with {self.holder}: {went}"


def check_typed_score(score: int) -> None:
    if score > HIGHEST_SCORE:
        raise Illegal(f"A score can be set to at most {HIGHEST_SCORE:,}.", "score")
