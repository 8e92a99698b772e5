from typing import Any

from django import forms

from campaign.web.forms import CampaignForm
from campaign.web.signatures import form_for
from campaign.world.dice import services


class Secrecy(forms.Field):
    """The button that was pressed sends this. Anything but a plain "false" keeps a roll secret."""

    widget = forms.HiddenInput

    def clean(self, value: Any) -> bool:
        return str(value).lower() != "false"


class TableRollForm(CampaignForm):
    secret = Secrecy(required=False)


class RollForm(form_for(services.roll_dice, "secret", "faces"), TableRollForm):  # type: ignore[misc]
    def build(self) -> None:
        self.fields["dice"].widget.attrs |= {"autofocus": True, "autocapitalize": "none"}
