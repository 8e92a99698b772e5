from typing import TypedDict

from django.db import models

from campaign.core.rows.models import TEXT_LENGTH, GameRow, NamedRow
from campaign.core.subjects.models import SubjectKind
from rules.dice_notation import LONGEST
from rules.random_tables import LONGEST_ROW


class Target(TypedDict):
    """The subject that a link leads to."""

    kind: SubjectKind
    key: str


class RandomTable(NamedRow):
    rows = models.TextField(
        max_length=TEXT_LENGTH,
        help_text="Paste a list, one row to a line. Lines may have bullets, numbers, or ranges "
        "such as “1-3 Wolves”. Name somebody with [[a link]].",
    )


class DiceRoll(GameRow):
    """A roll of typed dice, or on one of the GM's tables."""

    shapes = {"links": dict[str, Target]}

    dice = models.CharField(max_length=LONGEST)
    label = models.CharField(max_length=LONGEST, blank=True)
    total = models.IntegerField()
    working = models.CharField(max_length=2_000, blank=True)
    table = models.ForeignKey(
        RandomTable, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    # The table's row as it read then and, by what was typed, where its links led.
    row = models.CharField(max_length=LONGEST_ROW, blank=True)
    links = models.JSONField(default=dict, blank=True)
    # The serial of the entry that showed it to the players. It is secret until then.
    shown_at = models.BigIntegerField(null=True, blank=True)

    table_id: str | None

    class Meta(GameRow.Meta):
        verbose_name = "roll"
        indexes = [*GameRow.Meta.indexes, models.Index(fields=["campaign", "shown_at"])]

    @property
    def shown(self) -> bool:
        return self.shown_at is not None

    @property
    def typed(self) -> str:
        return f"{self.dice} {self.label}".strip()
