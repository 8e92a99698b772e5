from typing import Any

from django import forms

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.models import NAME_LENGTH, TEXT_LENGTH
from campaign.web.editor import LongText
from campaign.web.forms import SECRET, CampaignForm, WholeNumber
from campaign.web.pickers import RowChoice, RowChoices
from worgav.champions.forms import ValuesForm
from worgav.domains.forms import DomainForm
from worgav.domains.missions.tables import MISSION_TYPES
from worgav.domains.supply.queries import hubs_of
from worgav.rolls.forms import CHAMPIONS

_PROSE: dict[str, Any] = {"max_length": TEXT_LENGTH, "widget": forms.Textarea({"rows": 3})}
_SEALED: dict[str, Any] = _PROSE | {
    "help_text": "No player, even their writer, can read these until they have been opened.",
    "template_name": SECRET,
}
_PROMISED = "The players read the reward. Nothing is paid until you confirm it."


class Amount(WholeNumber):
    """An empty box means 0."""

    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label=label, required=False, **options)

    def to_python(self, value: Any) -> int:
        return super().to_python(value) or 0


def _rewards(**options: Any) -> dict[str, forms.Field]:
    return {
        "reward_credits": Amount("Reward in credits, for each Champion", **options),
        "reward_xp": Amount("Reward in XP, for each Champion"),
    }


def _kind(campaign: Campaign, *own: str) -> forms.ChoiceField:
    types = dict.fromkeys(filter(None, [*MISSION_TYPES.of(campaign).column("name"), *own]))
    choices = [("", "—"), *((name, name) for name in types)]
    return forms.ChoiceField(label="Type", choices=choices, required=False)


class MissionForm(DomainForm):
    name = forms.CharField(max_length=NAME_LENGTH)

    def build(self) -> None:
        self.fields |= {
            "kind": _kind(self.campaign),
            "hub": RowChoice(
                hubs_of(self.domain),
                "Not a Deep Space mission",
                label="Into Deep Space from",
                required=False,
            ),
            "briefing": forms.CharField(required=False, **_PROSE),
            "sealed_orders": forms.CharField(required=False, **_SEALED),
        }


class GmMissionForm(MissionForm):
    def build(self) -> None:
        super().build()
        self.fields["briefing"] = LongText(required=False, **_PROSE)
        self.fields["sealed_orders"] = LongText(required=False, **_SEALED)
        self.fields |= _rewards(help_text=_PROMISED)


class CorrectionForm(CampaignForm):
    name = forms.CharField(max_length=NAME_LENGTH)
    kind = forms.ChoiceField()
    briefing = forms.CharField(required=False, **_PROSE)

    def build(self) -> None:
        self.fields["kind"] = _kind(self.campaign, self.initial["kind"])

    def arguments(self) -> dict[str, Any]:
        return {"values": self.cleaned_data}


class GmCorrectionForm(ValuesForm, CorrectionForm):
    def build(self) -> None:
        super().build()
        self.fields["briefing"] = LongText(required=False, **_PROSE)
        if self.initial["opened_orders"]:
            self.fields["opened_orders"] = LongText(label="The opened orders", **_PROSE)
        if not self.initial["paid"]:
            self.fields |= _rewards(help_text=_PROMISED)


class RewardForm(CampaignForm):
    champions = RowChoices(
        CHAMPIONS, label="Pay", widget=forms.CheckboxSelectMultiple({"class": "chips"})
    )

    def build(self) -> None:
        self.fields |= _rewards()


class SealForm(CampaignForm):
    sealed_orders = forms.CharField(required=False, **_SEALED)


class GmSealForm(CampaignForm):
    sealed_orders = LongText(required=False, **_SEALED)
