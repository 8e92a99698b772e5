from django import forms

from campaign.web.forms import CampaignForm, OneOf
from rules.worgav.bodies import DamageSource, HarmKind
from worgav.rolls.forms import TapeForm

CHIPS = {"class": "chips"}


class HarmForm(TapeForm):
    grams = forms.FloatField(
        label="Damage, in grams", help_text="40 g kills half of all 80 kg humans."
    )
    kind = OneOf(HarmKind, initial=HarmKind.REAL, widget=forms.RadioSelect(CHIPS))
    cause = OneOf(DamageSource, initial=DamageSource.HAZARD, widget=forms.RadioSelect(CHIPS))
    field_order = ["grams", "kind", "cause"]


class RestForm(TapeForm):
    hours = forms.IntegerField(initial=1)
    treated = forms.BooleanField(label="Somebody treats the shock", initial=True, required=False)
    field_order = ["hours", "treated"]


class ShapeForm(CampaignForm):
    mass = forms.FloatField(label="Mass, in kg", required=False)
    fragility = forms.IntegerField(
        required=False,
        help_text="Multiplies damage: flesh 1,000, gadgets 100, buildings 10, tanks 1.",
    )
