from django import forms

from campaign.transfer.exports.files import EXTENSION
from campaign.web.forms import ServiceForm


class RestoreForm(ServiceForm):
    file = forms.FileField(
        label="The exported file",
        help_text=f"Its name ends in .{EXTENSION}.",
    )
