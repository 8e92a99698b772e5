from typing import Any

from django import forms

from campaign.web.forms import CampaignForm, Confirmation, OneOf, Ticked
from campaign.world.cast.models import CastMember, Leaving
from standing.relationships.membership.queries import held_acts
from standing.relationships.membership.services import Verdict

MOST_OFFERED = 100


class HeldForm(CampaignForm):
    verdict = OneOf(
        Verdict, label="What to do with them", widget=forms.RadioSelect, initial="apply"
    )
    confirm_hated = Confirmation()

    def __init__(self, data: Any, *, target: CastMember, **kwargs: Any) -> None:
        self.target = target
        super().__init__(data, **kwargs)

    def build(self) -> None:
        rows: Any = held_acts(self.campaign).filter(target=self.target).select_related("character")
        self.offered = {
            row.key: f"{row.character}, {row.change}, on {row.date}: “{row.summary}”"
            for row in rows[:MOST_OFFERED]
        }
        self.fields = {"acts": Ticked(self.offered, label="Held acts"), **self.fields}


class LeavingForm(CampaignForm):
    leaving = OneOf(
        Leaving, label="Their record becomes", widget=forms.RadioSelect, initial=Leaving.OWN
    )

    def arguments(self) -> dict[str, Any]:
        return {"values": {"affiliation": None, **self.cleaned_data}}
