from django import forms

from campaign.web.editor import LongText
from campaign.web.forms import SECRET, CampaignForm, EditForm


class JotForm(CampaignForm):
    text = forms.CharField(label="Note")


class CorrectionForm(EditForm):
    text = LongText(label="Note", private=True, template_name=SECRET)
