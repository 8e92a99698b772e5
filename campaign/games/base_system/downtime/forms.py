from django import forms

from campaign.web.forms import CampaignForm, OneOf, WholeNumber
from campaign.web.pickers import ManyPicker, PartyField
from campaign.world.cast.models import CastMember, Kind
from rules.base_system.downtime import IDLE_XP, Ambition, Pastime


class PastimeForm(CampaignForm):
    characters = PartyField(label="Who")
    pastime = OneOf(
        Pastime,
        label="From today",
        initial=Pastime.IDLE,
        widget=forms.RadioSelect({"class": "chips"}),
    )
    monthly = WholeNumber(label="XP a month", initial=IDLE_XP, help_text="1, or more for a goal.")
    goal = forms.CharField(required=False, help_text="What they use the time for, if anything.")
    ambition = forms.TypedChoiceField(
        choices=[(each.value, each.label) for each in Ambition if each is not Ambition.LOW],
        coerce=Ambition,
        initial=Ambition.MODERATE,
        widget=forms.RadioSelect({"class": "chips"}),
    )


class AmbitionForm(CampaignForm):
    individuals = ManyPicker(CastMember, {"kind": Kind.INDIVIDUAL}, label="Who")
    ambition = OneOf(
        Ambition,
        "None",
        initial=Ambition.MODERATE,
        required=False,
        widget=forms.RadioSelect({"class": "chips"}),
    )
    race = forms.CharField(required=False, help_text="It picks a row of your chart, if it has one.")
    skill = forms.CharField(label="Devoted to", required=False, help_text="Such as Smithing.")
    years = WholeNumber(
        label="Years at it so far",
        required=False,
        help_text="To reckon their XP afresh. Leave it empty to keep what they have.",
    )
