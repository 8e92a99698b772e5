from django import forms

from campaign.web.forms import CampaignForm, EditForm
from campaign.world.notes.forms import PlayersText
from campaign.world.pictures.decoding import MEGABYTES, MOST_BYTES, TOO_MANY_BYTES


class DescriptionForm(EditForm):
    """It merges by what the player could read. A real version would show the GM's hidden edits."""

    text = PlayersText(
        label="Description",
        required=False,
        help_text="The GM reads it, and so does anybody who is told about your character. "
        "Type [[ to link to something that you know.",
    )

    def arguments(self) -> dict[str, str]:
        return {"text": self.cleaned_data["text"]}


class PortraitForm(CampaignForm):
    file = forms.FileField(
        label="A picture",
        help_text=f"JPEG, PNG, WebP, GIF or HEIC, up to {MEGABYTES} MB.",
        error_messages={"required": "Choose a picture."},
        widget=forms.FileInput(
            {"accept": "image/*", "data-most": MOST_BYTES, "data-too-large": TOO_MANY_BYTES}
        ),
    )
