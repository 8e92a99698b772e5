from typing import Any

from django import forms

from campaign.web.forms import CampaignForm
from campaign.web.signatures import form_for
from campaign.world.dice import services


class Secrecy(forms.CharField):
    """The button that was pressed sends this. Anything but a plain "false" keeps a roll secret."""

    def clean(self, value: Any) -> bool:
        return str(value).lower() != "false"


class RollForm(form_for(services.roll_dice, "secret", "faces")):  # type: ignore[misc]
    secret = Secrecy(widget=forms.HiddenInput)


class TableRollForm(form_for(services.roll_table, "secret", "faces")):  # type: ignore[misc]
    secret = Secrecy(widget=forms.HiddenInput)


class HideForm(CampaignForm):
    def arguments(self) -> dict[str, Any]:
        return {"shown": False}
