from collections.abc import Mapping
from typing import Any, TypedDict

from django.db import models

from campaign.core.campaigns.models import Seat
from campaign.core.players.learning import WhoLearns
from campaign.core.rows.keys import ID_LENGTH
from campaign.core.rows.models import CampaignRow

RESTORE = "campaign.restore"
REQUEST_KEY_LENGTH = 200
# These kinds of entry only reverse other entries, and are not events in the game.
UNDO, REDO = "undo", "redo"


class ShownStep(TypedDict):
    text: str
    house: bool
    warning: bool
    details: list[str]


class Outcome(TypedDict):
    """One thing that an action did, and the steps that explain it."""

    headline: str
    steps: list[ShownStep]


class Entry(CampaignRow):
    """The journal's record of one action. Only `undone_by` ever changes afterwards."""

    # None for a background job.
    seat = models.ForeignKey(Seat, models.DO_NOTHING, null=True, related_name="+", db_index=False)
    at = models.DateTimeField()
    # The game date. `date` is stored as text, so that changing the calendar does not alter it.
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

    # For previews only: each argument that must be true to commit, with the reason.
    confirmations: Mapping[str, str] = {}
    # For a GM's previews only.
    who_learns: WhoLearns | None = None
    # For previews only: the entry's serial and a hash of what it showed. See `Actor.previewed`.
    fingerprint = ""
    # Not stored: the message for a player who ran the action.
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
            # Declared here because Django would give each foreign key a second index, for LIKE.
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
    """An entry's use of one row. A write has snapshots, with `None` where there was no row."""

    # No constraint: it is only written with its entry, and checking took a quarter of a restore.
    entry = models.ForeignKey(
        Entry, models.CASCADE, related_name="touches", db_index=False, db_constraint=False
    )
    # A copy of the entry's serial, so that one index gives a row's history in order.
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
