"""Reads a workbook from standard input, and prints its sheets as JSON.

It runs as a process of its own. The library sets memory aside for every cell up to the last that is
used, so one stray cell far from the table could take gigabytes from the server.
"""

import resource
import sys
from contextlib import suppress
from io import BytesIO
from typing import TypedDict

import orjson
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotLoaded,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from campaign.transfer.spreadsheets.limits import MEGABYTE, MOST_CELLS

MOST_MEMORY = 1_000 * MEGABYTE
DAMAGED, LOCKED, TOO_WIDE = 3, 4, 5


class Tab(TypedDict):
    name: str
    hidden: bool
    rows: list[list[str]]


def tabs(content: bytes) -> list[Tab]:
    book = CalamineWorkbook.from_filelike(BytesIO(content))
    found: list[Tab] = []
    cells = 0
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            found.append({"name": about.name, "hidden": True, "rows": []})
        elif about.typ == SheetTypeEnum.WorkSheet:
            sheet = _sheet(book, about.name)
            cells += (sheet.total_height + 1) * (sheet.total_width + 1)
            if cells > MOST_CELLS:
                sys.exit(TOO_WIDE)
            found.append({"name": about.name, "hidden": False, "rows": _rows(sheet)})
    return found


def _sheet(book: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:
        return book.get_sheet_by_name(name, load_merged_cells=False)


def _rows(sheet: CalamineSheet) -> list[list[str]]:
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    with suppress(MergedCellsNotLoaded, MergedCellsNotSupported):
        # Copy a cell that is merged down a column into each row that it covers.
        for (top, left), (bottom, right) in sheet.merged_cell_ranges:
            for row in rows[top + 1 : bottom + 1] if left == right else ():
                row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _text(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # macOS has no such limit to set.
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        sys.stdout.buffer.write(orjson.dumps(tabs(sys.stdin.buffer.read())))
    except PasswordError:
        sys.exit(LOCKED)
    except CalamineError as error:
        sys.exit(TOO_WIDE if "Cell limit" in str(error) else DAMAGED)
