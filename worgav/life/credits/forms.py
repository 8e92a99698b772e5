from django import forms

from campaign.core.rows.models import LINE_LENGTH
from campaign.web.forms import CampaignForm, WholeNumber


class AdjustForm(CampaignForm):
    amount = WholeNumber(
        signed=True, label="Credits", help_text="With a minus to take them, such as −250."
    )
    reason = forms.CharField(
        label="For what", max_length=LINE_LENGTH, help_text="The player reads this in the ledger."
    )
