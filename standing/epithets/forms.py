from typing import Any

from django import forms

from campaign.web.forms import CampaignForm, OneOf, WholeNumber
from campaign.web.signatures import form_for
from rules.base_system.renown_points import Witnesses
from standing.epithets.services import award_points


class AwardForm(form_for(award_points)):  # type: ignore[misc]
    witnesses = OneOf(
        Witnesses,
        initial=Witnesses.DIRECT,
        widget=forms.RadioSelect({"class": "chips"}),
        help_text="Indirect witnesses did not see the deed, only proof of it, such as a trophy.",
    )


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
