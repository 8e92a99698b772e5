"""Tells a section heading from an entry that has only a name."""

import re
from collections.abc import Callable, Iterator

from standing.spreadsheets.imports import values
from standing.spreadsheets.imports.report import Findings
from standing.spreadsheets.imports.source import Lone
from standing.spreadsheets.imports.tables import Row, Table
from standing.spreadsheets.vocabulary import Field, kind_named, word

_DECORATED = re.compile(r"^(?:[-=*~_—–]{2}|[#—–]|//|\[.*\]$)|(?:[-=*~_—–]{2}|:)$")
_OF_AN_ENTRY = {Field.KIND, Field.GIFT, Field.QUEST}
_TOTALS = {"total", "subtotal", "grandtotal", "sum"}


def entries(
    table: Table, lone: Lone | None, known: Callable[[str], bool], findings: Findings
) -> Iterator[Row]:
    """The table's rows, without section headings and totals. It warns of each doubtful case."""
    alone = [len(row.left) == 1 for row in table.rows]
    full = [row for row, bare in zip(table.rows, alone, strict=True) if not bare]
    # Where every other row says its kind, or is not in capitals, one that differs stands out.
    kinds_given = bool(full) and all(Field.KIND in row.cells for row in full)
    kinds_given &= sum(len(row.left) for row in full) > 3 * len(full)
    places = {
        values.key(row.cells[Field.LOCATION].text) for row in full if Field.LOCATION in row.cells
    }
    capitals_mark = bool(full) and not any(_name(row).isupper() for row in full)
    followed = [not bare for bare in [*alone, True][1:]]

    for row, bare, heads_rows in zip(table.rows, alone, followed, strict=True):
        name, cell = _name(row), row.left[0]
        if known(name) or (bare and name and lone is Lone.NAMES):
            yield row
        elif _is_a_sum(row):
            findings.warn(
                cell, f"{values.quoted(name or cell.text)} looks like a total, so it is left out."
            )
        elif not bare:
            yield row
        elif (
            not name
            or lone is Lone.HEADINGS
            or _DECORATED.search(name)
            or (kind_named(name) and name.lower().endswith(("s", "people")))
            or (capitals_mark and name.isupper() and len(name) > 3)
            or (heads_rows and (row.after_gap or kinds_given or values.key(name) in places))
        ):
            taken = "looks like a section heading, so it is left out."
            findings.warn(cell, f"{values.quoted(cell.text)} {taken}")
        else:
            if 2 * len(full) > len(table.rows):
                taken = "is alone in its row. It is read as an entry, not a section heading."
                findings.warn(cell, f"{values.quoted(name)} {taken}")
            yield row


def _is_a_sum(row: Row) -> bool:
    """Whether the row is labelled "Total" or the like, in its name or else its first cell."""
    name = _name(row)
    label, an_entry = name or row.left[0].text, name and row.cells.keys() & _OF_AN_ENTRY
    return len(label) < 20 and word(label) in _TOTALS and not an_entry


def _name(row: Row) -> str:
    return row.cells[Field.NAME].text if Field.NAME in row.cells else ""
