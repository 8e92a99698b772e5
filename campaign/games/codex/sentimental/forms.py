from typing import Any

from django import forms

from campaign.web.forms import CampaignForm, OneOf, WholeNumber
from rules.codex.sentimental import Item, Line


class AccrualForm(CampaignForm):
    line = OneOf(Line, widget=forms.RadioSelect({"class": "chips"}))
    amount = WholeNumber(initial=1, help_text="The book's rates are lost, so this is your call.")

    def __init__(self, data: Any, *, item: Item, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        field: Any = self.fields["line"]
        field.choices = [(line.value, line.label) for line in item.lines]
        field.initial = item.lines[0]
