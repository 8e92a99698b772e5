"""The GM's own labelled fields, such as Age or Voice. A form takes them one to a line."""

from typing import Any, TypedDict

from django import forms
from django.db import models

from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH

MOST_FIELDS = 100


class LabelledField(TypedDict):
    label: str
    value: str


def tidy_fields(fields: list[LabelledField]) -> list[LabelledField]:
    tidied = [
        LabelledField(label=names.tidy(each["label"]), value=names.tidy(each.get("value", "")))
        for each in fields
    ]
    if len(tidied) > MOST_FIELDS:
        raise Invalid(f"A page can have at most {MOST_FIELDS} labelled fields.", "fields")
    for each in tidied:
        if not 0 < len(each["label"]) <= NAME_LENGTH or ":" in each["label"]:
            raise Invalid(f"A label has 1 to {NAME_LENGTH} characters, and no colon.", "fields")
        if len(each["value"]) > LINE_LENGTH:
            raise Invalid(f"“{each['label']}” holds at most {LINE_LENGTH} characters.", "fields")
    return tidied


class LabelledLines(forms.CharField):
    widget = forms.Textarea({"rows": 3, "data-plain": True})

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        return "\n".join(f"{each['label']}: {each['value']}".rstrip() for each in value)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self._parsed(data or "") != (initial or [])

    def clean(self, value: Any) -> list[LabelledField]:
        return self._parsed(super().clean(value))

    def _parsed(self, text: str) -> list[LabelledField]:
        lines = (line.partition(":") for line in text.splitlines() if line.strip())
        return [{"label": label.strip(), "value": value.strip()} for label, _, value in lines]


class LabelledFields(models.JSONField):
    def formfield(self, **options: Any) -> forms.Field:
        return LabelledLines(required=False, max_length=MOST_FIELDS * LINE_LENGTH, **options)
