from typing import Any

from django import forms

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import KEY_LENGTH
from campaign.web.access import at
from campaign.web.forms import CampaignField, CampaignForm, EditForm
from campaign.web.paging import SearchForm


class Box(forms.Textarea):
    template_name = "player/world/notes/box.html"


class PlayersText(CampaignField, forms.CharField):
    """Markdown, in which `[[` offers the names that the player knows."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(widget=Box({"rows": 4}), **kwargs)

    def bind(self, campaign: Campaign) -> None:
        self.widget.attrs["data-names"] = at(campaign, "known-names")


class NoteFields(CampaignForm):
    text = PlayersText(
        label="Your note",
        help_text="Type [[ to link to something that you know.",
        error_messages={"required": "Write something first."},
    )
    shared = forms.BooleanField(required=False, label="Share it")

    def explain(self, *, free: bool) -> None:
        self.fields["shared"].help_text = (
            "The GM and everybody at the table can then read it."
            if free
            else "The GM and all who know this page can then read it. They may know the page by "
            "another name, so mind which names you type."
        )


class NewNoteForm(NoteFields):
    subject = forms.CharField(required=False, max_length=KEY_LENGTH, widget=forms.HiddenInput)

    def build(self) -> None:
        self.explain(free=not (self.data.get("subject") or self.initial.get("subject")))


class NoteEditForm(NoteFields, EditForm):
    def build(self) -> None:
        self.explain(free=not self.initial["subject"])


class NoteFilter(SearchForm):
    subject = forms.CharField(required=False, max_length=KEY_LENGTH, widget=forms.HiddenInput)
