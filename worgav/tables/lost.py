"""Declare a lost table, and it has its page, endpoints, journal entries and undo.

Whatever reads one must carry on when a cell is empty.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

from django import forms
from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid, NotFound
from campaign.core.rows.models import LINE_LENGTH
from campaign.core.rows.prepared import first, prepared
from worgav.tables.models import CHECKS, FilledTable


@dataclass(frozen=True)
class Column(ABC):
    label: str

    @abstractmethod
    def field(self) -> forms.Field: ...

    def check(self, value: object, field: str) -> str:
        """The value as a cell holds it. `field` names it in a refusal."""
        try:
            cleaned = self.field().clean(value)
        except forms.ValidationError as error:
            raise Invalid(error.messages[0], field) from error
        return "" if cleaned is None else cleaned if isinstance(cleaned, str) else f"{cleaned:f}"


@dataclass(frozen=True)
class Words(Column):
    def field(self) -> forms.Field:
        return forms.CharField(
            required=False, max_length=LINE_LENGTH, widget=forms.Textarea({"rows": 1})
        )


@dataclass(frozen=True)
class Figure(Column):
    lowest: int | Decimal
    highest: int
    places: int = 0

    def field(self) -> forms.Field:
        return forms.DecimalField(
            required=False,
            min_value=self.lowest,
            max_value=self.highest,
            decimal_places=self.places,
        )


@dataclass(frozen=True)
class Choice(Column):
    among: Sequence[object]
    label_of: Callable[[Any], str] = str

    def field(self) -> forms.Field:
        options = [(str(each), self.label_of(each)) for each in self.among]
        return forms.ChoiceField(required=False, choices=[("", "—"), *options])


@dataclass(frozen=True, kw_only=True)
class LostTable:
    slug: str
    title: str
    # What the table is for, and what happens while a cell is empty.
    why: str
    heading: str
    # The label of each row, by its name.
    rows: Mapping[str, str]
    columns: Mapping[str, Column]
    # What survives, by row and then by column.
    book: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # True where players read the cells as soon as they are filled, as with a list of names.
    public: bool = False
    # What pages call a row, where its label is only a code.
    spelled_out: Callable[[str], str] | None = None

    def __post_init__(self) -> None:
        LOST_TABLES[self.slug] = self
        CHECKS[self.slug] = self.checked

    def label_of(self, row: str) -> str:
        return self.spelled_out(row) if self.spelled_out else self.rows[row]

    def checked(self, row: str, column: str, value: object) -> str:
        if row not in self.rows or column not in self.columns:
            raise Invalid("This table has no such cell.", cell_name(row[:40], column[:40]))
        return self.columns[column].check(value, cell_name(row, column))

    def of(self, campaign: Campaign) -> Filled:
        return Filled(self, first(_filled(campaign, self.slug)))

    def read(self, work: UnitOfWork) -> Filled:
        """`of`, for a service: its journal entry then depends on what the table holds."""
        filled = self.of(work.campaign)
        work.read([filled.stored] if filled.stored else [])
        return filled


@dataclass(frozen=True)
class Filled:
    """One campaign's table: the GM's cells, and the book's wherever the GM has written nothing."""

    table: LostTable
    stored: FilledTable | None

    @property
    def cells(self) -> Mapping[str, Mapping[str, str]]:
        return self.stored.cells if self.stored else {}

    @property
    def version(self) -> int:
        return self.stored.version if self.stored else 0

    def text(self, row: object, column: str) -> str:
        """Empty where nobody has written anything."""
        own = self.cells.get(str(row), {}).get(column)
        return own or self.table.book.get(str(row), {}).get(column, "")

    def column(self, column: str) -> list[str]:
        """What is written in it, from the top."""
        return [text for row in self.table.rows if (text := self.text(row, column))]

    def number(self, row: object, column: str) -> Decimal | None:
        return Decimal(text) if (text := self.text(row, column)) else None

    def source(self, row: object, column: str) -> Literal["gm", "book"] | None:
        if column in self.cells.get(str(row), {}):
            return "gm"
        return "book" if self.text(row, column) else None

    @property
    def rows_filled(self) -> int:
        return len({*self.cells, *self.table.book})


def cell_name(row: str, column: str) -> str:
    return f"cells.{row}.{column}"


LOST_TABLES: dict[str, LostTable] = {}


@prepared
def _filled(campaign: Campaign, slug: str) -> QuerySet[FilledTable]:
    return FilledTable.objects.filter(campaign=campaign, slug=slug)


def table_named(slug: str) -> LostTable:
    if slug not in LOST_TABLES:
        raise NotFound()
    return LOST_TABLES[slug]


def every_table(campaign: Campaign) -> list[Filled]:
    stored = {row.slug: row for row in FilledTable.objects.filter(campaign=campaign)}
    return [Filled(table, stored.get(slug)) for slug, table in LOST_TABLES.items()]
