from django import forms

from campaign.web.forms import BlanksLeftOut, WholeNumber
from campaign.web.pickers import PartyField


class PayForm(BlanksLeftOut):
    coins = WholeNumber(required=False)
    bars = WholeNumber(required=False, help_text="A bar is 100 coins.")
    reason = forms.CharField(label="For what", required=False)


class ReceiveForm(PayForm):
    field_order = ["characters"]

    characters = PartyField(label="To each of")
    reason = forms.CharField(label="For what", required=False, help_text="The player reads this.")
