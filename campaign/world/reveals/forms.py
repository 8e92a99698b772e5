from typing import Any

from django import forms

from campaign.web.forms import CampaignForm
from campaign.web.pickers import PartyField


class RevealForm(CampaignForm):
    characters = PartyField(label="Reveal it to")
    true_name = forms.BooleanField(required=False)
    take_back = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: Any = None, **kwargs: Any) -> None:
        # It opens over pages that have forms of their own.
        super().__init__(data, auto_id="reveal_%s", **kwargs)

    def arguments(self) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        return {"known": not values.pop("take_back"), **values}
