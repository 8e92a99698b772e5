"""Finds the tables in a sheet, allowing for titles, blank rows and repeated headers."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import PurePath

from campaign.core.refusals import Invalid
from campaign.transfer.spreadsheets import limits
from standing.spreadsheets.imports import values
from standing.spreadsheets.imports.columns import Column, columns_of, match
from standing.spreadsheets.imports.report import Cell, Findings, ReadSheet
from standing.spreadsheets.imports.source import Contents, Source
from standing.spreadsheets.vocabulary import Field, RowKind, field_named, kind_named, word

# A row's number as the spreadsheet shows it, and its cells.
Numbered = tuple[int, list[str]]

_HEADER_WITHIN = 30
_MOST_TABLES = 50
_AWARDS = (RowKind.GIFT, RowKind.QUEST)


@dataclass
class Row:
    """A row of a table. Reading a cell removes it, and any that are left go to the GM notes."""

    sheet: str
    number: int
    # Its kind, if the sheet gives one.
    kind: RowKind | None
    after_gap: bool
    # True if the row describes a gift or a quest. Its Name is then the owner's.
    of_award: bool = False
    cells: dict[Field, Cell] = field(default_factory=dict)
    spare: list[Cell] = field(default_factory=list)
    # The cells that give a tier or a score, by the character whose columns they are in.
    standings: dict[str, dict[Field, Cell]] = field(default_factory=dict)

    def take(self, wanted: Field) -> Cell | None:
        return self.cells.pop(wanted, None)

    @property
    def left(self) -> list[Cell]:
        rated = (cell for cells in self.standings.values() for cell in cells.values())
        return [*self.cells.values(), *self.spare, *rated]


@dataclass
class Table:
    sheet: str
    header_row: int
    columns: list[Column]
    rows: list[Row] = field(default_factory=list)

    def has(self, wanted: Field) -> bool:
        return any(column.field is wanted for column in self.columns)

    def id_of(self, column: Column) -> str:
        return f"{self.sheet}!{column.label}" if self.sheet else column.label

    def as_read(self) -> ReadSheet:
        return {
            "name": self.sheet,
            "header_row": self.header_row,
            "rows": len(self.rows),
            "columns": [
                {
                    "id": self.id_of(column),
                    "heading": column.label,
                    "field": column.field,
                    "example": column.cells[0][:80] if column.cells else "",
                }
                for column in self.columns
            ],
        }


def tables_in(
    contents: Contents, source: Source, findings: Findings, party: Collection[str], *, codex: bool
) -> list[Table]:
    choices = {values.key(name): chosen for name, chosen in source.columns.items()}
    several = sum(any(map(any, tab["rows"])) for tab in contents.tabs) > 1
    tables: list[Table] = []
    for tab in contents.tabs:
        sheet = tab["name"] if len(contents.tabs) > 1 else ""
        if tab["hidden"]:
            findings.warn(Cell(sheet), "This sheet is hidden, so it is left out.")
        for (number, header), body in _blocks(tab["rows"], source.header_row, party):
            if len(tables) == _MOST_TABLES:
                raise Invalid(f"An import can have at most {_MOST_TABLES} tables.", "file")
            table = Table(sheet, number, columns_of(header, [cells for _, cells in body]))
            chosen = {
                column.index: choices[name]
                for column in table.columns
                for name in _names_of(table, column)
                if name in choices
            }
            if several and not (header or kind_named(tab["name"])):
                # In a workbook of several sheets, one with no header is probably notes, not names.
                chosen = {column.index: Field.KEEP for column in table.columns} | chosen
            match(table.columns, chosen, party, codex=codex)
            if table.has(Field.NAME):
                kind = source.kind or _kind_of(table, tab["name"], source.name)
                width = len(header) if header and contents.separator else limits.MOST_COLUMNS
                table.rows = list(_rows(table, body, kind, width, findings))
            tables.append(table)

    present = {name for t in tables for column in t.columns for name in _names_of(t, column)}
    absent = [name for name in source.columns if values.key(name) not in present]
    if absent and not source.columns_may_be_gone:
        raise Invalid(f"There is no column called {values.quoted(absent[0])}.", "columns")
    _check_names(tables, findings)
    return tables


def _names_of(table: Table, column: Column) -> list[str]:
    return [values.key(column.label), values.key(table.id_of(column))]


def _check_names(tables: list[Table], findings: Findings) -> None:
    nameless = [table for table in tables if not table.has(Field.NAME)]
    for table in nameless:
        cell = Cell(table.sheet, table.header_row or None)
        if len(nameless) < len(tables):
            findings.warn(cell, "This table has no Name column, so it is left out.")
        else:
            findings.refuse(cell, "No column is called Name. Choose which one holds the names.")
    if not nameless and not any(table.rows for table in tables) and not findings.refused:
        raise Invalid("There are no rows to import.", "file")


def _blocks(
    raw: list[list[str]], header_row: int | None, party: Collection[str]
) -> Iterator[tuple[Numbered, list[Numbered]]]:
    """Each header with the rows under it. One that is only repeated starts no new table."""
    rows = list(_filled(raw))
    if not rows:
        return
    start = _header(rows[:_HEADER_WITHIN], party) if header_row is None else header_row
    header = next((row for row in rows if row[0] == start), (start, []))
    body: list[Numbered] = []
    last, repeat = start, _spelling(header[1])
    for number, cells in rows:
        if number <= start:
            continue
        apart = number > last + 1 or (body and sum(map(bool, body[-1][1])) == 1)
        last = number
        if len(repeat) > 1 and _spelling(cells) == repeat:
            continue
        if apart and _is_all_headings(cells):
            yield header, body
            header, body, repeat = (number, cells), [], _spelling(cells)
        else:
            body.append((number, cells))
    yield header, body


def _filled(raw: list[list[str]]) -> Iterator[Numbered]:
    for number, row in enumerate(raw, 1):
        if not any(row):
            continue
        cells = [cell and values.trimmed(cell) for cell in row]
        if any(cells[limits.MOST_COLUMNS :]):
            raise Invalid(f"Row {number:,} has over {limits.MOST_COLUMNS} columns.", "file")
        if not all(map(_is_rule, cells)):
            yield number, cells[: limits.MOST_COLUMNS]


def _is_rule(cell: str) -> bool:
    """Whether a cell is blank, part of a ruled line, or a Markdown code fence."""
    return not cell.strip(":-=_–—") or cell.startswith("```")


def _spelling(cells: list[str]) -> list[str]:
    return [cell.lower() for cell in cells if cell]


def _is_all_headings(cells: list[str]) -> bool:
    fields = [field_named(cell) for cell in cells if cell]
    return len(set(fields)) > 1 and None not in fields


def _header(rows: list[Numbered], party: Collection[str]) -> int:
    """The number of the header row, or 0 for a bare list of names."""
    widths = [sum(map(bool, cells)) for _, cells in rows]
    scores = [
        len({field_named(cell) or values.key(cell) in party for cell in cells} - {False})
        for _, cells in rows
    ]
    for (number, _), score, below in zip(rows, scores, [*scores[1:], 0], strict=True):
        # A row of headings that group the columns may stand above the real ones.
        if score > 1 and score >= below:
            return number
    for number, cells in rows:
        if any(word(cell) == "name" for cell in cells):
            return number
    if max(widths) == 1:
        return rows[0][0] if any(map(field_named, rows[0][1])) else 0
    return next(row[0] for row, width in zip(rows, widths, strict=True) if 2 * width > max(widths))


def _kind_of(table: Table, tab: str, file: str) -> RowKind | None:
    """A sheet of Factions, or one whose names are under "Location", says what its rows are."""
    if table.has(Field.GIFT) or table.has(Field.QUEST):
        return None
    heading = next(column.heading for column in table.columns if column.field is Field.NAME)
    priced = table.has(Field.TARGET) and table.has(Field.POINTS)
    hints = [kind_named(heading), kind_named(tab)]
    if priced:
        hints = [kind for kind in (*hints, kind_named(PurePath(file).stem)) if kind in _AWARDS]
        return next(iter(hints), RowKind.QUEST if table.has(Field.SEASON) else None)
    if table.has(Field.TIER):
        # A grid lists Individuals under "Faction" too.
        return None
    return next((kind for kind in hints if kind not in (None, RowKind.INDIVIDUAL, *_AWARDS)), None)


def _rows(
    table: Table, body: list[Numbered], kind: RowKind | None, width: int, findings: Findings
) -> Iterator[Row]:
    last = table.header_row
    for number, texts in body:
        row = Row(table.sheet, number, kind, after_gap=number > last + 1)
        last = number
        if any(texts[width:]):
            why = "This row has more cells than the header. Choose the right separator, or put"
            findings.refuse(
                Cell(table.sheet, number), f"{why} quotes round any text that contains it."
            )
            continue
        for column in table.columns:
            text = texts[column.index] if column.index < len(texts) else ""
            if not text or column.field is Field.SKIP:
                continue
            cell = Cell(table.sheet, number, column.label, text)
            if column.field is Field.KEEP:
                row.spare.append(cell)
            elif column.field in (Field.TIER, Field.SCORE):
                row.standings.setdefault(column.whose, {})[column.field] = cell
            else:
                row.cells[column.field] = cell
        if row.left:
            yield row
