from collections.abc import Sequence
from typing import Any

from django import forms

from campaign.web.forms import CampaignForm
from campaign.world.sharing.queries import Hearer

PARTY = "party"


class TellForm(CampaignForm):
    subject = forms.ChoiceField(
        label="What to tell",
        widget=forms.RadioSelect({"class": "ticked telling"}),
        error_messages={"required": "Choose what to tell."},
    )
    characters = forms.MultipleChoiceField(
        label="Whom to tell",
        widget=forms.CheckboxSelectMultiple({"class": "chips", "data-alone": PARTY}),
        error_messages={"required": "Choose whom to tell."},
    )

    def __init__(
        self, *args: Any, things: dict[str, str], hearers: Sequence[Hearer], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        fields: Any = self.fields
        fields["subject"].choices = list(things.items())
        fields["subject"].initial = next(iter(things)) if len(things) == 1 else None
        fields["characters"].choices = [
            (PARTY, "The party"),
            *((h.handle, h.name) for h in hearers),
        ]

    def arguments(self) -> dict[str, Any]:
        chosen = self.cleaned_data["characters"]
        return {**self.cleaned_data, "characters": None if PARTY in chosen else chosen}
