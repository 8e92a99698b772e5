from django import forms

from campaign.web.forms import ServiceForm


class DeleteForm(ServiceForm):
    name = forms.CharField(label="Type the campaign's name")
