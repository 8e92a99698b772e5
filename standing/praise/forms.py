from django import forms

from campaign.web.forms import CampaignForm, OneOf
from campaign.web.pickers import PartyField
from rules.standing.praise import Cause, State
from standing.praise.models import Told


class EndForm(CampaignForm):
    kind = OneOf(State)
    source = forms.CharField(max_length=100)


class SuppressForm(EndForm):
    cause = OneOf(Cause)
    suppressed = forms.BooleanField(required=False)


class TellForm(CampaignForm):
    characters = PartyField(label="Who")
    kind = OneOf(State)
    told = OneOf(Told)
