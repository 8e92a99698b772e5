from collections.abc import Iterable
from dataclasses import asdict
from fractions import Fraction
from typing import Annotated

from django.db import models
from django.db.models import Q
from msgspec import Meta

from campaign.core.characters.models import Character
from campaign.core.journal.models import ShownStep
from campaign.core.rows.bounds import one_of
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, GameRow
from rules.steps import Step, signed
from rules.worgav.actions import Check, Outcome
from rules.worgav.dice import SIZES
from rules.worgav.faith import USUAL_NODES

MOST_CONDITIONS = 20
_TAPE_LENGTH = 50


class WorkingStep(ShownStep):
    telling: bool


class Roll(GameRow):
    """One action roll. Until it has an outcome, it is a roll that the GM has called for."""

    character = models.ForeignKey(Character, models.DO_NOTHING, related_name="+", db_index=False)
    # Its place in the character's own log, which a call or a secret roll has yet to take.
    place = models.BigIntegerField(null=True, blank=True)
    at = models.DateTimeField()
    date = models.CharField(max_length=80)
    secret = models.BooleanField(default=False)
    hide_difficulty = models.BooleanField(default=False)

    # What was attempted.
    skill = models.CharField(max_length=NAME_LENGTH)
    abilities = models.CharField(max_length=6)
    action = models.CharField(max_length=NAME_LENGTH, blank=True)
    node = models.CharField(max_length=NAME_LENGTH, blank=True)
    target = models.CharField(max_length=NAME_LENGTH, blank=True)
    object = models.CharField(max_length=NAME_LENGTH, blank=True)
    factor = models.FloatField()
    conditions = models.CharField(max_length=MOST_CONDITIONS, blank=True)
    # A call that names no node load takes the sheet's, when it is answered.
    nodes = models.SmallIntegerField(null=True, blank=True)
    hype = models.SmallIntegerField(default=0)
    die = models.SmallIntegerField(choices=[(sides, f"d{sides}") for sides in SIZES])
    foolish = models.BooleanField(default=False)
    chain = models.CharField(max_length=8)
    repair = models.BooleanField(default=False)
    repairs = models.ForeignKey("self", models.DO_NOTHING, null=True, blank=True, related_name="+")

    # Its odds at the time, so that later changes to the sheet or the rules do not alter it.
    bm = models.SmallIntegerField(default=0)
    best_ability = models.SmallIntegerField(default=0)
    limits = models.JSONField(default=list, blank=True)

    # The result.
    tape = models.CharField(max_length=_TAPE_LENGTH, blank=True)
    typed = models.BooleanField(default=False)
    outcome = models.CharField(max_length=4, choices=one_of(Outcome), blank=True)
    may_reroll = models.BooleanField(default=False)
    # The tape that a supernatural reroll replaced.
    first_tape = models.CharField(max_length=_TAPE_LENGTH, blank=True)
    xp = models.SmallIntegerField(default=0)
    banked = models.BooleanField(default=False)
    working = models.JSONField(default=list, blank=True)

    # A fumble. Once its chain is rolled, it has a category unless it was turned into a miss.
    chain_owed = models.BooleanField(default=False)
    category = models.SmallIntegerField(null=True, blank=True)
    effect = models.CharField(max_length=LINE_LENGTH, blank=True)
    effect_from_book = models.BooleanField(default=False)
    repair_factor = models.FloatField(null=True, blank=True)

    shapes = {
        "limits": list[Annotated[str, Meta(pattern=r"\A-?\d{1,400}(/[1-9]\d{0,400})?\Z")]],
        "working": list[WorkingStep],
    }

    class Meta(GameRow.Meta):
        indexes = [
            *GameRow.Meta.indexes,
            models.Index(fields=["character", "place"]),
            models.Index(fields=["campaign", "at"]),
            models.Index(fields=["campaign"], condition=Q(banked=False), name="roll_unbanked"),
            models.Index(
                fields=["character"],
                condition=Q(outcome="") | Q(chain_owed=True) | Q(repair_factor__isnull=False),
                name="roll_waiting",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.character}’s {self.skill}"

    @property
    def as_check(self) -> Check:
        return Check(self.die, *map(Fraction, self.limits))

    @property
    def verdict(self) -> str:
        if not self.outcome:
            return "Called for"
        outcome = Outcome(self.outcome)
        if self.repair:
            return f"{outcome.label}, {'repaired' if outcome.succeeds else 'not repaired'}"
        if outcome is Outcome.FUMBLE and not self.chain_owed and not self.category:
            return "Fumble, turned to a miss"
        return outcome.label

    @property
    def terms(self) -> str:
        """What the roller chose, so that the GM can check what a player typed."""
        terms = {
            f"Factor {self.factor:g}": True,
            "hidden": self.hide_difficulty,
            f"conditions {' '.join(self.conditions.upper())}": self.conditions,
            f"node load {self.nodes}": self.nodes not in (None, USUAL_NODES),
            f"HYPE {signed(self.hype)}": self.hype,
            "foolish": self.foolish,
        }
        return ", ".join(term for term, applies in terms.items() if applies)

    def note(self, steps: Iterable[Step], *, telling: bool = False) -> None:
        """Add to the working. A `telling` step would give the difficulty away."""
        self.working = [*self.working, *({**asdict(step), "telling": telling} for step in steps)]
