from django import forms

from campaign.web.forms import CampaignForm, OneOf
from rules.worgav.schools import School
from worgav.champions.forms import Letters
from worgav.life.guardians.forms import Name, Reroll, TypedDice


class ApplyForm(CampaignForm):
    school = OneOf(School, initial=School.COLLEGE_SCIENCE)
    skill = Name(widget=forms.TextInput({"list": "skills"}))
    abilities = Letters(
        required=False, help_text="Tick these only if the campaign does not list the skill."
    )
    years = forms.IntegerField(initial=1)
    tape = TypedDice()
    reroll = Reroll()
