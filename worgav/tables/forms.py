from typing import Any

from django import forms

from campaign.web.forms import EditForm
from worgav.tables.lost import LostTable, cell_name


class TableForm(EditForm):
    def __init__(self, data: Any, *, table: LostTable, **kwargs: Any) -> None:
        self.table = table
        super().__init__(data, **kwargs)

    def build(self) -> None:
        self.filled = self.table.of(self.campaign)
        self.initial = {"version": self.filled.version}
        for row in self.table.rows:
            label = self.table.label_of(row)
            for name, column in self.table.columns.items():
                field = self.fields[cell_name(row, name)] = column.field()
                field.label = field.widget.attrs["aria-label"] = f"{column.label}, {label}"
                self.initial[cell_name(row, name)] = self.filled.text(row, name)

    def lines(self) -> list[tuple[str, list[tuple[str, forms.BoundField, str | None]]]]:
        """Each row's label, and for each cell its column's label, its field and who wrote it."""
        rows, columns, source = self.table.rows, self.table.columns.items(), self.filled.source
        return [
            (label, [(c.label, self[cell_name(row, n)], source(row, n)) for n, c in columns])
            for row, label in zip(rows, map(self.table.label_of, rows), strict=True)
        ]

    def arguments(self) -> dict[str, Any]:
        cells = {
            row: {name: self.cleaned_data[cell_name(row, name)] for name in self.table.columns}
            for row in self.table.rows
        }
        return {"cells": cells, "version": self.cleaned_data["version"]}
