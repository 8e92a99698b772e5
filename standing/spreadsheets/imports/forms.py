from typing import Any

from django import forms

from campaign.core.refusals import Invalid
from campaign.transfer.spreadsheets.limits import MEGABYTE, MOST_BYTES, MOST_ROWS
from campaign.web.forms import CampaignForm, Confirmation, OneOf
from standing.spreadsheets.imports.source import ENCODINGS, SEPARATORS, Lone, Source
from standing.spreadsheets.vocabulary import Field, RowKind

# The menu that says what a column holds is named with this prefix and the column's id.
COLUMN = "column:"
_LIMITS = f"{MOST_BYTES // MEGABYTE} MB and {MOST_ROWS:,} rows"
_FOUND = "Automatic"


class ImportForm(CampaignForm):
    file = forms.FileField(
        label="A spreadsheet",
        required=False,
        widget=forms.FileInput({"data-most": MOST_BYTES}),
        help_text=f"CSV, TSV, XLSX or ODS, up to {_LIMITS}.",
    )
    text = forms.CharField(
        label="Or paste a table",
        required=False,
        max_length=MOST_BYTES,
        strip=False,
        widget=forms.Textarea({"rows": 3, "wrap": "off", "spellcheck": "false"}),
    )
    encoding = forms.ChoiceField(choices=[("", _FOUND), *ENCODINGS.items()], required=False)
    separator = forms.ChoiceField(
        choices=[("", _FOUND), *((name, name.title()) for name in SEPARATORS)], required=False
    )
    header_row = forms.IntegerField(
        required=False, min_value=0, max_value=MOST_ROWS, help_text="Its number, or 0 for none."
    )
    kind = OneOf(RowKind, _FOUND, label="Read rows with no kind as", required=False)
    lone_cells = OneOf(Lone, _FOUND, label="Read rows with only a name as", required=False)
    confirm_hated = Confirmation()

    reading = ("encoding", "separator", "header_row", "kind", "lone_cells")

    @property
    def settings(self) -> list[forms.BoundField]:
        return [self[name] for name in self.reading]

    @property
    def problem(self) -> str:
        name, messages = next(iter(self.errors.items()))
        return self.first_error() if name in self.reading else str(messages[0])

    @property
    def remapped(self) -> dict[str, Field]:
        return {
            name.removeprefix(COLUMN): Field(value)
            for name, value in self.data.items()
            if name.startswith(COLUMN) and value in Field.values
        }

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if not self.errors:
            reading = {name: given[name] for name in self.reading if given[name] != ""}
            reading["columns_may_be_gone"] = True
            try:
                self.source = Source.of(
                    given["file"], given["text"], columns=self.remapped, **reading
                )
            except Invalid as refusal:
                self.refuse(refusal)
        return given

    def arguments(self) -> dict[str, Any]:
        return {"source": self.source, "confirm_hated": self.cleaned_data["confirm_hated"]}
