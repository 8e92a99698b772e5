"""Writes sheets as XLSX or CSV. Text stays text: no spreadsheet runs it as a formula."""

import csv
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from io import BytesIO, StringIO
from typing import Any

from django.http import HttpResponse
from xlsxwriter import Workbook

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.refusals import Conflict
from campaign.web.files import attachment

Value = str | int | None

# The most that Excel holds in a cell.
LONGEST_CELL = 32_767
# Apostrophes that are there already get one more, so that an import can always take one off.
FORMULA = r"'*\s*[-+=@]"
_RISKY = re.compile(FORMULA)
# In place of the present time, so that the same sheets make the same file and the same ETag.
_CREATED = datetime(2000, 1, 1, tzinfo=UTC)
_WIDE = {"Description", "GM notes", "Summary", "Details"}


class Format(StrEnum):
    XLSX = "xlsx"
    CSV = "csv"

    @property
    def label(self) -> str:
        return self.value.upper()


MEDIA_TYPES = {
    Format.XLSX: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    Format.CSV: "text/csv",
}


@dataclass(frozen=True)
class Sheet:
    name: str
    headings: Sequence[str]
    rows: Iterable[Sequence[Value]]


@dataclass(frozen=True)
class Spreadsheet:
    """Something to download. A CSV file holds its first sheet alone."""

    title: str
    sheets: Callable[[Campaign], Iterable[Sheet]]
    game: Game | None = None

    def of(self, campaign: Campaign, kind: Format) -> HttpResponse:
        sheets = self.sheets(campaign)
        content = as_xlsx(sheets) if kind is Format.XLSX else as_csv(next(iter(sheets)))
        return attachment(content, f"{campaign.name} {self.title}", kind, MEDIA_TYPES[kind])


def as_csv(sheet: Sheet) -> bytes:
    text = StringIO()
    # Quotes keep a cell whole in a spreadsheet that would split at semicolons or tabs too.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_guarded, sheet.headings))
    blanks = [None] * len(sheet.headings)
    writer.writerows(map(_guarded, [*row, *blanks[len(row) :]]) for row in sheet.rows)
    # Without the byte-order mark, Excel reads UTF-8 as the system's own encoding.
    return text.getvalue().encode("utf-8-sig")


def _guarded(value: Value) -> Value:
    return f"'{value}" if isinstance(value, str) and _RISKY.match(value) else value


def as_xlsx(sheets: Iterable[Sheet]) -> bytes:
    content = BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"created": _CREATED})
        # The Text format, so that a cell is still text once somebody has edited it.
        text = book.add_format({"num_format": "@", "valign": "top", "text_wrap": True})
        number = book.add_format({"num_format": "#,##0", "valign": "top"})
        heading = book.add_format({"num_format": "@", "bold": True, "bottom": 1})
        for sheet in sheets:
            page = book.add_worksheet(sheet.name)
            page.freeze_panes(1, 1)
            for column, name in enumerate(sheet.headings):
                page.set_column(column, column, 48 if name in _WIDE else 20, text)
                _write_text(page, 0, column, name, heading)
            for line, row in enumerate(sheet.rows, 1):
                for column, value in enumerate(row):
                    if isinstance(value, int):
                        page.write_number(line, column, value, number)
                    elif value:
                        _write_text(page, line, column, value, text)
    return content.getvalue()


def _write_text(page: Any, line: int, column: int, value: str, style: Any) -> None:
    if len(value) > LONGEST_CELL:
        raise Conflict(f"Row {line + 1:,} of {page.name} is too long for XLSX. Download it as CSV.")
    page.write_string(line, column, value, style)
