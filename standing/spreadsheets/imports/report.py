"""What an import creates, changes and refuses, by row and column."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypedDict

from django.core.exceptions import ValidationError

from campaign.core.refusals import Invalid
from rules.steps import Illegal, counted, listed
from standing.spreadsheets.vocabulary import Field


class Cell(NamedTuple):
    sheet: str
    row: int | None = None
    # Its column's heading.
    column: str = ""
    text: str = ""

    @property
    def place(self) -> str:
        return f"row {self.row:,}" + (f" of {self.sheet}" if self.sheet else "")


class Finding(TypedDict):
    sheet: str
    row: int | None
    column: str
    message: str


class Created(Finding):
    kind: str
    name: str


class Changed(Finding):
    name: str


class ReadColumn(TypedDict):
    # The name to use for it in the request's `columns`.
    id: str
    heading: str
    field: Field
    example: str


class ReadSheet(TypedDict):
    name: str
    header_row: int
    rows: int
    columns: list[ReadColumn]


class Counts(TypedDict):
    created: int
    changed: int
    refused: int
    warnings: int


class Report(TypedDict):
    counts: Counts
    created: list[Created]
    changed: list[Changed]
    refused: list[Finding]
    warnings: list[Finding]
    sheets: list[ReadSheet]
    encoding: str | None
    separator: str | None


class Findings:
    def __init__(self) -> None:
        self.created: list[Created] = []
        self.changed: list[Changed] = []
        self.refused: list[Finding] = []
        self.warnings: list[Finding] = []

    def create(self, cell: Cell, kind: str, name: str, message: str = "") -> Created:
        self.created.append({**_line(cell, message), "kind": kind, "name": name})
        return self.created[-1]

    def change(self, cell: Cell, name: str, message: str) -> None:
        self.changed.append({**_line(cell, message), "name": name})

    def refuse(self, cell: Cell, message: str) -> None:
        self.refused.append(_line(cell, message))

    def warn(self, cell: Cell, message: str) -> None:
        self.warnings.append(_line(cell, message))

    @contextmanager
    def reading(self, cell: Cell) -> Iterator[None]:
        """Record any refusal against this cell and carry on, so that one run finds them all."""
        try:
            yield
        except (Invalid, Illegal) as refusal:
            self.refuse(cell, refusal.message)
        except ValidationError as error:
            self.refuse(cell, error.messages[0])

    @property
    def summary(self) -> str:
        kinds = Counter(line["kind"] for line in self.created)
        parts = [counted(count, f"new {kind}") for kind, count in kinds.items()]
        parts += [counted(len(self.changed), "change")] if self.changed else []
        return listed(parts) or "nothing new"

    def report(
        self, sheets: list[ReadSheet], encoding: str | None, separator: str | None, most: int | None
    ) -> Report:
        order = {sheet["name"]: place for place, sheet in enumerate(sheets)}

        def place(line: Finding) -> tuple[int, int]:
            return order.get(line["sheet"], 0), line["row"] or 0

        return {
            "counts": {
                "created": len(self.created),
                "changed": len(self.changed),
                "refused": len(self.refused),
                "warnings": len(self.warnings),
            },
            "created": sorted(self.created, key=place)[:most],
            "changed": sorted(self.changed, key=place)[:most],
            "refused": sorted(self.refused, key=place)[:most],
            "warnings": sorted(self.warnings, key=place)[:most],
            "sheets": sheets,
            "encoding": encoding,
            "separator": separator,
        }


def where(line: Finding) -> str:
    row = f"row {line['row']:,}" if line["row"] else ""
    return ", ".join(filter(None, [line["sheet"], row, line["column"]]))


def _line(cell: Cell, message: str) -> Finding:
    return {"sheet": cell.sheet, "row": cell.row, "column": cell.column, "message": message}
