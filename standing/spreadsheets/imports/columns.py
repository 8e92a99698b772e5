"""Decides what each column holds: as the GM chose, or else from its heading and its cells."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from xlsxwriter.utility import xl_col_to_name

from campaign.core.refusals import Invalid
from campaign.core.rows import names
from standing.spreadsheets.imports import values
from standing.spreadsheets.vocabulary import Field, field_named, kind_named, word

# "Mara: tier", "Mara's score" or "Standing (Mara)": a column that is one character's.
_OWNED = re.compile(
    r"(?P<before>.+?)(?:['’]s)?[\s:(_-]+(?P<last>standing|tier|score|points)\)?"
    r"|(?P<first>standing|tier|score)(?: of| for| with)?[\s:(_-]+(?P<after>.+?)\)?",
    re.IGNORECASE,
)
_CODEX = {Field.GIFT, Field.QUEST, Field.POINTS, Field.SEASON, Field.REWARDS}
_CODEX |= {Field.CHARACTER, Field.TIER, Field.SCORE}
NAMING = (Field.AFFILIATION, Field.MEMBERS, Field.FRIENDS, Field.RIVALS)
_GROUPINGS = (Field.AFFILIATION, Field.LOCATION, Field.CULTURE)


@dataclass
class Column:
    index: int
    # Its heading. Its letter is added if the heading is blank or is used twice.
    label: str
    heading: str
    cells: list[str]
    field: Field = Field.KEEP
    chosen: bool = False
    # The character whose Standing it holds.
    whose: str = ""


def offered(codex: bool) -> list[Field]:
    return [field for field in Field if codex or field not in _CODEX]


def columns_of(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Column]:
    columns: list[Column] = []
    for index in range(max(map(len, [header, *rows]))):
        heading = names.tidy(header[index])[:200] if index < len(header) else ""
        cells = [row[index] for row in rows if index < len(row) and row[index]]
        label, letter = heading, xl_col_to_name(index)
        if not heading:
            label = f"Column {letter}"
        if any(values.key(other.label) == values.key(label) for other in columns):
            label = f"{label} ({letter})"
        if heading or cells:
            columns.append(Column(index, label, heading, cells))
    return columns


def match(
    columns: Sequence[Column], chosen: Mapping[int, Field], party: Collection[str], *, codex: bool
) -> None:
    """Give each column its field. `party` has the characters' names as keys."""
    for column in columns:
        column.field, column.whose = _guess(column, party)
        if column.index in chosen:
            column.field, column.chosen = chosen[column.index], True
    _find_names(columns)
    rated = {column.whose for column in columns if column.field is Field.TIER}
    by_row = any(column.field is Field.CHARACTER for column in columns)
    fields = offered(codex)
    taken: dict[tuple[Field, str], Column] = {}
    for column in sorted(columns, key=_claim):
        if column.field not in (Field.TIER, Field.SCORE) or by_row:
            column.whose = ""
        stray = column.field is Field.SCORE and not (
            column.chosen or by_row or column.whose in rated or values.key(column.whose) in party
        )
        first = taken.setdefault((column.field, values.key(column.whose)), column)
        if column.field in (Field.KEEP, Field.SKIP):
            continue
        if first is not column and column.chosen:
            both = f"{first.label} and {column.label}"
            raise Invalid(f"{both} cannot both be {column.field.label}.", "columns")
        if first is not column or stray or column.field not in fields:
            column.field = Field.KEEP


def _claim(column: Column) -> tuple[bool, bool]:
    """If two columns fit one field, prefer the GM's choice, and then an exact heading."""
    return not column.chosen, word(column.heading) != word(column.field.label)


def _guess(column: Column, party: Collection[str]) -> tuple[Field, str]:
    heading = column.heading
    field = field_named(heading)
    filled = [cell for cell in column.cells if not values.is_nothing(cell)]
    worded = [cell for cell in filled if not values.is_number(cell)]
    owned = _OWNED.fullmatch(heading)
    whose = (owned["before"] or owned["after"]) if owned else ""
    if field is Field.KIND and word(heading) != "kind" and not any(map(kind_named, filled)):
        return Field.KEEP, ""
    if field is Field.TIER and filled and not any(map(values.names_a_tier, filled)) and not whose:
        return Field.KEEP, ""
    # "Members" may be a count, and "Order" a place in the list.
    if field in NAMING and filled and not worded and word(heading) != "affiliation":
        return Field.KEEP, ""
    # Brackets are usually ignored, but in "Standing (Mara)" they name the character.
    if field and not (owned and owned["after"] and heading.endswith(")")):
        return field, ""
    if values.key(heading) in party:
        return Field.TIER, heading
    if owned:
        if (owned["last"] or owned["first"]).lower() in ("score", "points"):
            return Field.SCORE, whose
        if values.key(whose) in party:
            return Field.TIER, whose
        if worded and all(map(values.names_a_tier, worded)):
            return Field.TIER, "" if word(whose) == "party" else whose
    return Field.KEEP, heading


def _find_names(columns: Sequence[Column]) -> None:
    """If no column is called Name, pick the one most likely to hold the names."""
    fields = {column.field for column in columns}
    if Field.NAME in fields:
        return
    free = [column for column in columns if not column.chosen]
    about_others = fields & {Field.GIFT, Field.QUEST, Field.TIER}
    candidates = [c for c in free if c.field is Field.TARGET]
    candidates += [c for c in free if c.field is Field.AFFILIATION and about_others]
    candidates += [c for c in free if c.field is Field.CHARACTER and Field.TIER not in fields]
    candidates += [c for c in columns[:1] if c.field in _GROUPINGS and not c.chosen]
    # The corner of a grid, or a bare list of names.
    candidates += [c for c in free[:1] if not c.heading and (about_others or len(columns) == 1)]
    if candidates:
        candidates[0].field = Field.NAME
