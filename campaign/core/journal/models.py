from collections.abc import Mapping
from typing import Any, TypedDict

from django.db import models

from campaign.core.campaigns.models import Seat
from campaign.core.rows.keys import ID_LENGTH
from campaign.core.rows.models import CampaignRow

RESTORE = "campaign.restore"
REQUEST_KEY_LENGTH = 200
# The kinds of entry that only move the past about, and are no part of the game's story.
UNDO, REDO = "undo", "redo"


class ShownStep(TypedDict):
    text: str
    house: bool
    warning: bool
    details: list[str]


class Outcome(TypedDict):
    """One thing that an action did, and the rule's working for it."""

    headline: str
    steps: list[ShownStep]


class Entry(CampaignRow):
    """One action. Nothing in it changes afterwards but `undone_by`."""

    # Nobody, when the worker acted.
    seat = models.ForeignKey(Seat, models.DO_NOTHING, null=True, related_name="+", db_index=False)
    at = models.DateTimeField()
    # When in the story. The date is kept as it was then written, whatever becomes of the calendar.
    day = models.BigIntegerField()
    date = models.CharField(max_length=80)
    act_number = models.PositiveIntegerField()
    game_session = models.PositiveIntegerField(null=True)
    kind = models.CharField(max_length=60)
    summary = models.TextField()
    secret = models.BooleanField(default=False)
    inputs = models.JSONField()
    faces = models.JSONField(default=list)
    outcomes = models.JSONField(default=list)
    # What the service returned, so that a repeated request gets the same answer.
    result = models.JSONField(default=dict)
    request_key = models.CharField(max_length=REQUEST_KEY_LENGTH, blank=True)
    undoable = models.BooleanField(default=True)
    undone_by = models.ForeignKey(
        "self", models.DO_NOTHING, null=True, related_name="undid", db_index=False
    )

    # Set on a preview alone: each field that must be true to commit, with the reason.
    confirmations: Mapping[str, str] = {}
    # Set on a preview alone: what it showed, and when. See `Actor.previewed`.
    fingerprint = ""
    # Not stored: what the player who has just acted may be told.
    for_player = ""

    unexported = ("request_key",)
    shapes = {
        "inputs": dict[str, Any],
        "faces": list[dict[str, int | bool]],
        "outcomes": list[Outcome],
        "result": dict[str, Any],
    }

    class Meta(CampaignRow.Meta):
        verbose_name = "journal entry"
        indexes = [
            *CampaignRow.Meta.indexes,
            *(
                models.Index(fields=["campaign", column, "serial"])
                for column in ("kind", "act_number", "game_session")
            ),
            # Left to itself, Django gives each reference a second index, for LIKE.
            models.Index(fields=["seat"]),
            models.Index(
                fields=["undone_by"], condition=~models.Q(undone_by=None), name="entry_undone"
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "seat", "request_key"],
                condition=~models.Q(request_key=""),
                nulls_distinct=False,
                name="entry_once_per_request",
            )
        ]

    def __str__(self) -> str:
        return self.summary

    @property
    def can_undo(self) -> bool:
        return self.undoable and self.undone_by_id is None and self.kind != UNDO


class Use(models.IntegerChoices):
    """How much an entry depends on a row, weakest first."""

    REFERRED = 1
    READ = 2
    WROTE = 3


class Touch(models.Model):
    """A row that an entry used. One that it wrote has images: `None` where the row was absent."""

    # Only ever written with its entry. Checking each one was a quarter of a restore's time.
    entry = models.ForeignKey(
        Entry, models.CASCADE, related_name="touches", db_index=False, db_constraint=False
    )
    # The entry's own, repeated so that one index gives a row's history in order.
    serial = models.BigIntegerField()
    row = models.CharField(max_length=ID_LENGTH, db_collation="C")
    use = models.SmallIntegerField(choices=Use)
    model = models.CharField(max_length=60, blank=True)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)

    exported = True
    shapes = dict.fromkeys(["before", "after"], dict[str, Any] | None)

    class Meta:
        indexes = [models.Index(fields=["row", "serial"]), models.Index(fields=["entry"])]

    def __str__(self) -> str:
        return f"{self.get_use_display()} {self.row}"
