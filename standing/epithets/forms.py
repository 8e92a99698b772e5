from typing import Any

from django import forms

from campaign.web.forms import CampaignForm, Confirmation, OneOf, WholeNumber
from campaign.web.pickers import PartyField
from rules.base_system.renown_points import USUAL_MOST, Witnesses


class AwardForm(CampaignForm):
    characters = PartyField(label="Who")
    points = WholeNumber(
        label="Renown Points",
        initial=1,
        help_text=f"1 to {USUAL_MOST}, by the deed and by how many saw it.",
    )
    witnesses = OneOf(
        Witnesses,
        initial=Witnesses.DIRECT,
        widget=forms.RadioSelect({"class": "chips"}),
        help_text="Indirect witnesses saw only the proof, such as the trophy.",
    )
    reason = forms.CharField(label="For what", required=False, help_text="The player reads this.")
    epithet = forms.CharField(
        required=False, help_text="Name one, old or new, or leave it for the player to choose."
    )
    override = Confirmation()


class ApplyForm(CampaignForm):
    epithet = forms.CharField(help_text="One that they have, or a new one.")
    points = WholeNumber(label="Renown Points")


class OwnApplyForm(CampaignForm):
    """The player's: they tap an epithet that they have, or else type a new one."""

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
