"""The campaign's rows as the import would leave them, matched by name."""

import re
from collections.abc import Callable, Iterable
from itertools import takewhile
from operator import eq
from typing import Any

from django.db.models import Field as ModelField

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows import markdown
from campaign.core.rows.models import NamedRow
from campaign.core.rows.parts import field_of, known_blank, with_parts
from standing.spreadsheets.imports import values
from standing.spreadsheets.imports.report import Cell, Created, Findings

_CONTEXT = 15
_TEXTS = ("description", "gm_notes")


class Draft[Named: NamedRow]:
    """One database row being edited. Two cells may not give one field different values."""

    def __init__(self, row: Named, findings: Findings, created: Created | None = None) -> None:
        self.row, self.findings, self.created = row, findings, created
        self.dirty = created is not None
        self.given: dict[str, tuple[Any, Cell]] = {}
        self._notes: list[Cell] = []
        self._extras: dict[str, list[Cell]] = {}

    def set(self, name: str, value: Any, cell: Cell) -> None:
        field = self._field(name)
        value = field.clean(value, None)
        present = getattr(self.row, name)
        same = (values.trimmed(present) if isinstance(present, str) else present) == value
        if self._is_first(name, value, cell) and not same:
            # The model leaves the length of a long text to forms.
            if field.max_length and len(value) > field.max_length:
                raise Invalid(f"This comes to over {field.max_length:,} characters.")
            if markdown.is_markdown(field):
                markdown.check(value)
            setattr(self.row, name, value)
            self._changed(cell, lambda: _difference(field, present, value))

    def refer(self, name: str, roster: Roster[Any], other: NamedRow, cell: Cell) -> None:
        present = roster.by_id.get(getattr(self.row, f"{name}_id"))
        # An archived row may share its name with a live one.
        same = present and present.folded == other.folded
        if self._is_first(name, other.id, cell) and not same:
            check_live(other)
            setattr(self.row, f"{name}_id", other.id)
            self._changed(cell, lambda: f"{present or 'none'} → {other}")

    def note(self, cell: Cell) -> None:
        self._notes.append(cell)

    def keep(self, cell: Cell, about: str = "") -> None:
        """Keep a cell in the GM notes, under its column's heading."""
        heading = f"{cell.column} ({about})" if about else cell.column
        self._extras.setdefault(heading, []).append(cell)

    def settle_notes(self) -> None:
        """Add each kept cell to the GM notes as a line, replacing one from an earlier import."""
        cells = [*self._notes, *(found[0] for found in self._extras.values())]
        if not cells:
            return
        notes = _joined(self._notes, "\n") or values.trimmed(getattr(self.row, "gm_notes", ""))
        for heading, found in self._extras.items():
            line = f"{heading}: {_joined(found, '; ')}".replace("\n", "\n  ")
            earlier = re.search(rf"^{re.escape(heading)}: .*(\n  .*)*", notes, re.MULTILINE)
            if earlier and not self._notes:
                notes = notes[: earlier.start()] + line + notes[earlier.end() :]
            elif not earlier or earlier[0] != line:
                notes = f"{notes}\n{line}".lstrip()
        with self.findings.reading(cells[0]):
            self.set("gm_notes", notes, cells[0])

    def _field(self, name: str) -> Any:
        return field_of(type(self.row), name)

    def _is_first(self, name: str, value: Any, cell: Cell) -> bool:
        said, first = self.given.setdefault(name, (value, cell))
        if said != value:
            raise Invalid(f"{self.row} is also in {first.place}, with a different value.")
        return first is cell

    def _changed(self, cell: Cell, told: Callable[[], str]) -> None:
        self.dirty = True
        if not self.created:
            self.findings.change(cell, self.row.name, told())


class Roster[Named: NamedRow]:
    """All the rows of one model. A name finds the live one, or else the last to be archived."""

    def __init__(
        self, work: UnitOfWork, findings: Findings, model: type[Named], noun: str, **fixed: Any
    ) -> None:
        self.work, self.findings = work, findings
        self.model, self.noun, self.fixed = model, noun, fixed
        rows = with_parts(model.objects.filter(campaign=work.campaign, **fixed), _TEXTS)
        rows = rows.order_by("-archived", "serial")
        self.by_id: dict[str, Named] = {row.id: row for row in rows}
        self._by_name = {
            (getattr(row, "target_id", ""), values.key(row.name)): row
            for row in self.by_id.values()
        }
        self.drafts: dict[str, Draft[Named]] = {}

    def find(self, name: str, owner: str = "") -> Named | None:
        return self._by_name.get((owner, values.key(name)))

    def knows(self, name: str) -> bool:
        return self.find(name) is not None

    def add(self, name: str, cell: Cell, noun: str = "", why: str = "", **fields: Any) -> Named:
        row = self.work.new(self.model, name=name, **self.fixed, **fields)
        known_blank(row)
        row.clean()
        name_field: Any = self.model._meta.get_field("name")
        name_field.clean(row.name, None)
        created = self.findings.create(cell, noun or self.noun, row.name, why)
        self.drafts[row.id] = Draft(row, self.findings, created)
        self.by_id[row.id] = self._by_name[fields.get("target_id", ""), values.key(name)] = row
        return row

    def draft(self, row: Named) -> Draft[Named]:
        if row.id not in self.drafts:
            self.drafts[row.id] = Draft(row, self.findings)
        return self.drafts[row.id]

    def finished(self) -> list[Named]:
        """The rows to save."""
        for draft in self.drafts.values():
            draft.settle_notes()
        return [draft.row for draft in self.drafts.values() if draft.dirty]


def check_live(row: NamedRow) -> None:
    if row.archived:
        raise Invalid(f"{row} is archived. Restore it first.")


def _joined(cells: Iterable[Cell], between: str) -> str:
    return between.join(dict.fromkeys(cell.text for cell in cells))


def _difference(field: ModelField[Any, Any], before: Any, after: Any) -> str:
    texts = (before, after) if isinstance(before, str) else ("", "")
    alike = len(list(takewhile(bool, map(eq, *texts, strict=False))))
    if alike > 2 * _CONTEXT:
        # Show long texts from just before their first difference.
        before, after = (f"…{text[alike - _CONTEXT :]}" for text in (before, after))
    return f"{_shown(field, before)} → {_shown(field, after)}"


def _shown(field: ModelField[Any, Any], value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}"
    if field.choices:
        return str(dict(field.flatchoices).get(value, "none"))
    return values.quoted(value) if value else "nothing"
