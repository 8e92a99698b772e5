from django import forms

from campaign.web.forms import CampaignForm, OneOf
from rules.worgav.schools import School
from worgav.champions.forms import Letters
from worgav.life.guardians.forms import Name, Reroll, TypedDice


class RaiseForm(CampaignForm):
    skill = Name()
    level = forms.IntegerField()


class QuitForm(CampaignForm):
    course = Name()


class NewSkillForm(CampaignForm):
    skill = Name(widget=forms.TextInput({"list": "skills"}))
    abilities = Letters(
        required=False, help_text="Only for a skill that the campaign does not list."
    )


class ApplyForm(NewSkillForm):
    school = OneOf(School, initial=School.COLLEGE_SCIENCE)
    years = forms.IntegerField(initial=1)
    tape = TypedDice()
    reroll = Reroll()

    field_order = ["school"]
