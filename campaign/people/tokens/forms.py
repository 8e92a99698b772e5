from typing import Any

from django import forms

from campaign.core.accounts.models import User
from campaign.core.campaigns.seating import seats_of
from campaign.web.forms import ServiceForm


class TokenForm(ServiceForm):
    name = forms.CharField(help_text="The name of the script or app that will use it.")
    campaign = forms.TypedChoiceField(required=False, empty_value=None)
    read_only = forms.BooleanField(label="It can only read", required=False)

    def __init__(self, data: Any, *, user: User) -> None:
        super().__init__(data)
        field: Any = self.fields["campaign"]
        field.choices = [
            ("", "All my campaigns"),
            *seats_of(user).values_list("campaign", "campaign__name"),
        ]
