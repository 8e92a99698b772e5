from typing import Any

from django import forms

from campaign.core.characters.queries import the_party
from campaign.web.forms import CampaignForm
from campaign.web.paging import SearchForm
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


class GridFilter(SearchForm):
    known = forms.ChoiceField(label="Show", required=False)

    def build(self) -> None:
        party = the_party(self.campaign)
        field: Any = self.fields["known"]
        field.choices = [
            ("", "Every secret"),
            ("not-", "Known by nobody"),
            ("by-", "Known by somebody"),
            *((f"by-{each.key}", f"Known by {each}") for each in party),
            *((f"not-{each.key}", f"Not known by {each}") for each in party),
        ]
