from django import forms

from campaign.web.editor import LongText
from campaign.web.forms import SECRET, CampaignForm, EditForm


class EndForm(CampaignForm):
    number = forms.IntegerField(widget=forms.HiddenInput)


class WriteUpForm(EditForm):
    title = forms.CharField(required=False)
    recap = LongText(label="Recap, for the players", required=False, rows=6)
    shared = forms.BooleanField(label="Share the title and recap with the players", required=False)
    gm_notes = LongText(
        label="GM notes", required=False, rows=6, private=True, template_name=SECRET
    )
