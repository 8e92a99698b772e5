from typing import Any

from django import forms

from campaign.core.campaigns.models import Role
from campaign.people.invites.queries import unplayed
from campaign.people.invites.services import DAYS
from campaign.web.forms import CampaignForm, WholeNumber
from campaign.web.pickers import RowChoice


def role_field(**kwargs: Any) -> forms.Field:
    return forms.TypedChoiceField(
        choices=[(Role.PLAYER.value, "Player"), (Role.GM.value, "Co-GM")],
        coerce=Role,
        widget=forms.RadioSelect({"class": "chips"}),
        help_text="A co-GM sees every secret, and can run the campaign, but cannot remove the GM.",
        **kwargs,
    )


class InviteForm(CampaignForm):
    role = role_field(initial=Role.PLAYER)
    days = WholeNumber(label="Days until it expires", initial=DAYS)

    def build(self) -> None:
        self.fields["character"] = RowChoice(unplayed(self.campaign), "None yet", required=False)
        self.order_fields(["role", "character"])
