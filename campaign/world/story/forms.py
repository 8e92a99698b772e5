from typing import Any

from django import forms

from campaign.web.forms import SECRET, CampaignForm, EditForm

_SECRET_PROSE: dict[str, Any] = {"widget": forms.Textarea({"rows": 6}), "template_name": SECRET}


class EndForm(CampaignForm):
    number = forms.IntegerField(widget=forms.HiddenInput)


class WriteUpForm(EditForm):
    title = forms.CharField(required=False)
    gm_notes = forms.CharField(label="GM notes", required=False, **_SECRET_PROSE)
    recap = forms.CharField(
        label="Recap, for the players", required=False, widget=forms.Textarea({"rows": 6})
    )
    shared = forms.BooleanField(label="Share the title and recap with the players", required=False)
