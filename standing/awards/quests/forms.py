from django import forms

from campaign.web.forms import CampaignForm, Confirmation
from campaign.web.pickers import PartyField


class HandInForm(CampaignForm):
    characters = PartyField(label="Who")
    note = forms.CharField(label="What happened", required=False)
    override = Confirmation()
