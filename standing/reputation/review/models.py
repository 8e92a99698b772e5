from typing import Annotated, TypedDict

from django.db import models
from msgspec import Meta

from campaign.core.refusals import Invalid
from campaign.core.rows.bounds import between
from campaign.core.rows.models import GameRow
from rules.calendar import act_name
from rules.reputation.ratings import HIGHEST, MOST_STEPS, Cause, Change, Rating, Type
from standing.reputation.models import TYPE_CHOICES, PairedRow


class Status(models.TextChoices):
    PREPARING = "preparing"
    DRAFT = "draft"
    COMMITTED = "committed"


class Decision(models.TextChoices):
    ACCEPT = "accept", "Accepted"
    EDIT = "edit", "Your own"
    LEAVE = "leave", "No change"


class PlainChange(TypedDict):
    effect: Cause
    steps: Annotated[int, Meta(ge=1, le=MOST_STEPS)]


class Exhibit(TypedDict):
    date: str
    text: str


def plain(change: Change) -> PlainChange:
    return {"effect": change.cause, "steps": change.steps}


def changes_in(listed: list[PlainChange]) -> list[Change]:
    return [Change(Cause(each["effect"]), each["steps"]) for each in listed]


class Review(GameRow):
    act_number = models.PositiveIntegerField()
    status = models.CharField(max_length=9, choices=Status, default=Status.PREPARING)
    # The serial of the entry that last prepared it.
    prepared = models.BigIntegerField(default=0)

    class Meta(GameRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["campaign", "act_number"], name="review_once")
        ]

    def __str__(self) -> str:
        return f"the review of {act_name(self.act_number)}"


class Item(PairedRow):
    """One line of the sheet: what the worker found and proposes, then what the GM decides."""

    review = models.ForeignKey(Review, models.DO_NOTHING, related_name="items")
    # The entry as it stood. Both are empty for a new one that the act implies.
    type = models.CharField(max_length=6, choices=TYPE_CHOICES, blank=True)
    rating = models.SmallIntegerField(null=True, blank=True, validators=between(0, HIGHEST))
    # The latest of the evidence, and how much more there was.
    evidence = models.JSONField(default=list, blank=True)
    more_evidence = models.PositiveIntegerField(default=0)
    idle_acts = models.PositiveIntegerField(default=0)
    proposal = models.JSONField(default=list, blank=True)
    reason = models.TextField()
    # A hash of everything that the proposal is based on, to notice when any of it changes.
    basis = models.CharField(max_length=24)

    decision = models.CharField(max_length=6, choices=Decision, blank=True)
    changes = models.JSONField(default=list, blank=True)
    hidden = models.BooleanField(default=False)
    # The GM chose to show a new entry that would have been hidden.
    shown = models.BooleanField(default=False)
    # Its evidence changed after the GM had decided it.
    reopened = models.BooleanField(default=False)

    shapes = {
        "evidence": list[Exhibit],
        "proposal": list[PlainChange],
        "changes": list[PlainChange],
    }

    class Meta(PairedRow.Meta):
        verbose_name = "line of the review"

    def clean(self) -> None:
        super().clean()
        if (self.rating is None) == bool(self.type):
            raise Invalid("A rating goes with a type.", "rating")

    @property
    def now(self) -> Rating | None:
        return None if self.rating is None else Rating(Type(self.type), self.rating)
