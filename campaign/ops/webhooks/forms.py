from typing import Any

from django import forms

from campaign.core.rows.models import NAME_LENGTH
from campaign.ops.webhooks.addresses import LONGEST_ADDRESS
from campaign.ops.webhooks.models import Format, Webhook
from campaign.ops.webhooks.queries import topics_for
from campaign.web.forms import CampaignForm, Folding, OneOf
from campaign.world.announcements.models import Audience, Topic


def _address(label: str, **options: Any) -> forms.CharField:
    widget = forms.TextInput({"inputmode": "url", "spellcheck": "false", "autocapitalize": "off"})
    return forms.CharField(label=label, max_length=LONGEST_ADDRESS, widget=widget, **options)


def _name() -> forms.CharField:
    told = "To tell it from others, such as the channel’s name."
    return forms.CharField(required=False, max_length=NAME_LENGTH, help_text=told)


class AddForm(Folding):
    url = _address(
        "Address",
        help_text="In Discord: Edit Channel, Integrations, Webhooks, then Copy Webhook URL.",
    )
    audience = OneOf(
        Audience,
        label="Who reads it",
        initial=Audience.PARTY,
        widget=forms.RadioSelect({"class": "chips"}),
        help_text="The party gets only what every character knows. GMs get requests and reviews.",
    )
    name = _name()
    format = OneOf(Format, "Tell from the address", required=False)

    folded = {"Name and format": ("name", "format")}


class ChangeForm(CampaignForm):
    topics = forms.TypedMultipleChoiceField(
        label="What is sent",
        coerce=Topic,
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "ticked"}),
    )
    name = _name()
    url = _address("New address", required=False, help_text="Leave it empty to keep the old one.")

    def __init__(self, data: Any, *, webhook: Webhook) -> None:
        saved = {"name": webhook.name, "topics": webhook.topics}
        super().__init__(data, campaign=webhook.campaign, initial=saved)
        field: Any = self.fields["topics"]
        field.choices = [(topic.value, topic.label) for topic in topics_for(webhook.audience)]
