from typing import Any

from django import forms

from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.models import LINE_LENGTH
from campaign.web.forms import CampaignForm, EditForm
from campaign.world.pictures.decoding import MEGABYTES, MOST_BYTES, TOO_MANY_BYTES
from campaign.world.pictures.uploading import MOST_FILES

ACCEPTED = "image/jpeg,image/png,image/webp,image/gif,image/heic,.heic,application/pdf"
WHAT_FITS = f"JPEG, PNG, WebP, GIF, HEIC or PDF, up to {MEGABYTES} MB each."


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class Files(forms.FileField):
    # With these, pictures.js refuses a file without sending it.
    widget = FilesInput(
        {"accept": ACCEPTED, "data-most": MOST_BYTES, "data-too-large": TOO_MANY_BYTES}
    )
    default_error_messages = {"required": "Choose a picture or a PDF."}

    def clean(self, data: Any, initial: Any = None) -> Any:
        clean_one = super().clean
        return [clean_one(file) for file in data or [None]]


def _caption() -> forms.CharField:
    told = "Players read it with the picture. They never see the file's name."
    return forms.CharField(required=False, max_length=LINE_LENGTH, help_text=told)


class DropForm(CampaignForm):
    """The box under a gallery, which adds files as soon as they are chosen."""

    file = Files(label="Add pictures", help_text=f"Or drop them here. {WHAT_FITS}")

    def arguments(self) -> dict[str, Any]:
        return {"files": self.cleaned_data["file"]}


class AddForm(CampaignForm):
    file = Files(label="Files", help_text=f"Choose or drop up to {MOST_FILES}. {WHAT_FITS}")
    caption = _caption()
    main = forms.BooleanField(
        required=False,
        label="Make the first one the main picture",
        help_text="It is shown to everybody to whom you reveal this page, or already have. "
        "Other pictures stay hidden until you reveal them.",
    )

    def arguments(self) -> dict[str, Any]:
        # The box starts ticked, and a PDF alone should not be refused because of that.
        files = self.cleaned_data["file"]
        pictures = [file for file in files if not file.name.lower().endswith(".pdf")]
        main = self.cleaned_data["main"] and bool(pictures)
        return {"files": files, "caption": self.cleaned_data["caption"], "main": main}


class PasteForm(CampaignForm):
    file = forms.FileField()
    subject = forms.CharField(required=False, max_length=KEY_LENGTH, empty_value=None)


class IndexForm(CampaignForm):
    subject = forms.CharField(required=False, max_length=KEY_LENGTH)
    removed = forms.BooleanField(required=False)


class CaptionForm(EditForm):
    caption = _caption()
