from typing import Any

from django import forms

from campaign.web.forms import CampaignForm, WholeNumber


class OwnApplyForm(CampaignForm):
    """The player's form. They tap an epithet that they have (`borne`), or type a new one."""

    borne = forms.CharField(required=False)
    epithet = forms.CharField(required=False)
    points = WholeNumber()

    def clean(self) -> None:
        named = self.cleaned_data.get("borne") or self.cleaned_data.get("epithet")
        if not (named or self.errors):
            self.add_error("epithet", "Name the epithet.")

    def arguments(self) -> dict[str, Any]:
        typed = self.cleaned_data
        return {"epithet": typed["borne"] or typed["epithet"], "points": typed["points"]}
