from django import forms

from campaign.people.invites.forms import role_field
from campaign.web.forms import EditForm


class RenameForm(EditForm):
    name = forms.CharField(help_text="What the journal and this campaign's pages call them.")


class MemberForm(RenameForm):
    role = role_field()
