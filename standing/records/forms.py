from typing import Any

from django import forms

from campaign.web.forms import CampaignForm, Confirmation, EditForm, OneOf, WholeNumber
from rules.standing.tiers import Tier


class OverrideForm(EditForm):
    tier = OneOf(Tier)
    score = WholeNumber(required=False)
    reason = forms.CharField(help_text="For the journal. Players never see it.")
    confirm_hated = Confirmation()
    together = ("tier", "score")

    def arguments(self) -> dict[str, Any]:
        return {**self.cleaned_data, "score": self.cleaned_data["score"] or 0}


class PinForm(CampaignForm):
    pinned = forms.BooleanField(required=False)
