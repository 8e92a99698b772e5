from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from django.db import models
from django.db.models import Case, Q, When

from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.core.rows.keys import ID_LENGTH, key_of

NAME_LENGTH = 120
LINE_LENGTH = 500
TEXT_LENGTH = 20_000
# The most rows that one field may name.
MOST_KEYS = 2_000


class CampaignRow(models.Model):
    """A row that belongs to one campaign."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, db_collation="C")
    campaign = models.ForeignKey(
        "campaign.Campaign", models.CASCADE, related_name="+", db_index=False
    )
    # The order of creation. Players never see it, because gaps would reveal secret rows.
    serial = models.BigIntegerField()

    objects: ClassVar[models.Manager[Self]] = models.Manager()
    # Whether an export holds these rows, and the fields that it leaves out.
    exported: ClassVar[bool] = True
    unexported: ClassVar[tuple[str, ...]] = ()
    # The type of what each JSON field holds. A restore refuses a file that does not match.
    shapes: ClassVar[Mapping[str, Any]] = {}

    class Meta:
        abstract = True
        indexes = [models.Index(fields=["campaign", "serial"])]

    @property
    def key(self) -> str:
        return key_of(self.id)


class GameRow(CampaignRow):
    """A row of the game itself. Only a `UnitOfWork` writes one, so every change can be undone.

    References between game rows are `DO_NOTHING`: the database's deferred constraints guard them,
    and undo can put rows back in any order.
    """

    version = models.PositiveIntegerField(default=0)

    # True for a row that only tells of others. Two entries that write it can be undone apart.
    incidental: ClassVar[bool] = False

    class Meta(CampaignRow.Meta):
        abstract = True

    @classmethod
    def check_together(cls, rows: Sequence[Self]) -> None:
        """Validation that needs a query. It runs once for all the rows that are saved together."""


class ListedRow(GameRow):
    """A row that the GM keeps in a list. It is archived, never deleted."""

    archived = models.BooleanField(default=False)

    class Meta(GameRow.Meta):
        abstract = True


def unique_name(*scope: str) -> models.UniqueConstraint:
    return models.UniqueConstraint(
        fields=["campaign", *scope, "folded"],
        condition=Q(archived=False),
        name="%(app_label)s_%(class)s_unique_name",
    )


class NamedRow(ListedRow):
    """A listed row with a name of its own, by which the GM can pick it."""

    # Columns within which a name is unique, such as a gift's owner. Give `unique_name` the same.
    name_scope: ClassVar[tuple[str, ...]] = ()
    # The foreign keys that `hint` reads, for `select_related`.
    hint_needs: ClassVar[tuple[str, ...]] = ()

    name = models.CharField(max_length=NAME_LENGTH)
    folded = models.TextField(blank=True)
    searchable = models.TextField(blank=True)

    class Meta(ListedRow.Meta):
        abstract = True
        constraints = [unique_name()]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.name = names.tidy(self.name)
        self.folded = names.fold(self.name)
        self.searchable = names.searchable(self.name)
        # The unique index has a size limit, and normalising makes a few characters much longer.
        if len(self.folded) > 4 * NAME_LENGTH:
            raise Invalid("This name is too long.", "name")

    @property
    def hint(self) -> str:
        """A few words that tell this row from others in a picker."""
        return ""

    @classmethod
    def check_together(cls, rows: Sequence[Self]) -> None:
        live = [row for row in rows if not row.archived]
        others = cls.objects.filter(
            campaign=rows[0].campaign_id, archived=False, folded__in=[row.folded for row in live]
        ).exclude(id__in=[row.id for row in rows])
        taken: dict[tuple[Any, ...], Self] = {}
        for row in [*others, *live]:
            first = taken.setdefault(
                (row.folded, *map(row.serializable_value, cls.name_scope)), row
            )
            if first is not row:
                raise Invalid(f"The name “{first.name}” is already in use.", "name")


class DescribedRow(NamedRow):
    description = models.TextField(
        max_length=TEXT_LENGTH, blank=True, help_text="What you would read aloud."
    )
    gm_notes = models.TextField("GM notes", max_length=TEXT_LENGTH, blank=True)

    class Meta(NamedRow.Meta):
        abstract = True


def name_holds(text: str, of: str = "") -> Q:
    """For a `NamedRow`, or for the one that its reference `of` leads to."""
    wanted, prefix = names.plain(text), of and f"{of}__"
    if not wanted:  # only punctuation was typed
        return Q((f"{prefix}folded__contains", names.fold(text)))
    return Q((f"{prefix}searchable__contains", wanted))


def name_starts(text: str, *, any_word: bool = False) -> Q:
    wanted = names.plain(text) or names.fold(text)
    starts = Q(searchable__startswith=wanted) | Q(searchable__contains=names.PLAIN_FOLLOWS + wanted)
    return starts | Q(searchable__contains=f" {wanted}") if any_word else starts


def search[Named: "NamedRow"](rows: models.QuerySet[Named], text: str) -> models.QuerySet[Named]:
    """The rows whose names hold `text`, best match first."""
    fit = Case(
        When(folded=names.fold(text), then=0),
        When(name_starts(text), then=1),
        When(name_starts(text, any_word=True), then=2),
        default=3,
    )
    return rows.filter(name_holds(text)).order_by(fit, "searchable", "serial")
