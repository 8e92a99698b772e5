from typing import Any

from django import forms

from campaign.core.characters.queries import the_party
from campaign.web.forms import CampaignForm


class ShowForm(CampaignForm):
    """With no character, it is shown to everybody."""

    characters = forms.MultipleChoiceField(required=False)

    def build(self) -> None:
        field: Any = self.fields["characters"]
        field.choices = [(each.key, each.name) for each in the_party(self.campaign)]

    def arguments(self) -> dict[str, Any]:
        return {"characters": self.cleaned_data["characters"] or None}
