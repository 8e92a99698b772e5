from typing import Any

from django import forms

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import KEY_LENGTH, key_of, new_key
from campaign.core.subjects.models import PAGE_LENGTH, SubjectKind
from campaign.web import clashes
from campaign.web.editor import LongText
from campaign.web.forms import CampaignForm, EditForm
from campaign.world.knowledge.lists import SECRETS
from campaign.world.writing import history
from campaign.world.writing.differences import merged
from campaign.world.writing.models import Draft
from campaign.world.writing.slots import NEW_SECRET, Slot, Which

_TOO_LONG = {
    "max_length": f"A text holds at most {PAGE_LENGTH:,} characters, and this has "
    "%(show_value)d. Move a part of it to another page."
}
_HELP = {
    "description": "Players read this once you reveal it.",
    "gm_notes": "Players never read these.",
    "text": "Players read this once you reveal it to them.",
}


def _as_typed(text: str) -> str:
    """A browser without scripts ends each line with two characters."""
    return text.replace("\r\n", "\n")


class TextForm(EditForm):
    """Edits one text. Two people's edits to different lines of it are both kept."""

    editor = forms.CharField(max_length=KEY_LENGTH, required=False, widget=forms.HiddenInput)
    # The editor whose draft this one opened on.
    resumed = forms.CharField(max_length=KEY_LENGTH, required=False, widget=forms.HiddenInput)

    def __init__(
        self, data: Any = None, *, campaign: Campaign, slot: Slot, draft: Draft | None = None
    ) -> None:
        self.slot = slot
        if data is not None:
            data = data.copy()
            data["text"] = _as_typed(data.get("text", ""))
        initial = {"text": slot.text, "version": slot.row.version, "editor": new_key()}
        super().__init__(data, campaign=campaign, initial=initial, auto_id=f"id_%s_{slot.key}")
        version: Any = self.fields["version"].widget
        if draft:
            self["text"].initial, self["resumed"].initial = draft.text, draft.editor
            version.opened = {"text": draft.began_from}
        elif self.clashes and (both := self._merged(version.opened["text"])) is not None:
            self.data["text"], self.clashes = both, []  # type: ignore[index]
            version.opened = {"text": clashes.fingerprint([slot.text])}
        self.fields["text"].widget.attrs |= {
            "data-preview": slot.url(campaign, "text-edit"),
            "data-draft": slot.url(campaign, "text-draft"),
            "data-subject": key_of(slot.subject_id),
        }

    def build(self) -> None:
        noun = self.slot.noun
        self.fields["text"] = LongText(
            label=noun[0].upper() + noun[1:],
            help_text=_HELP[self.slot.field],
            private=self.slot.field == Which.GM_NOTES,
            in_wiki=True,
            rows=8,
            required=self.slot.is_new,
            max_length=PAGE_LENGTH,
            error_messages=_TOO_LONG,
        )

    def _merged(self, began_from: str) -> str | None:
        texts = history.earlier_texts(self.slot)
        base = next((each for each in texts if clashes.fingerprint([each]) == began_from), None)
        if base is None:
            return None
        base, theirs = (_as_typed(each).strip() for each in (base, self.slot.text))
        return merged(base, self.data["text"].strip(), theirs)

    def arguments(self) -> dict[str, Any]:
        if self.slot.is_new:
            values = {"subject": self.slot.row.key, "text": self.cleaned_data["text"]}
            return {"slug": SECRETS.slug, "values": values}
        which = {} if self.slot.is_secret else {"field": self.slot.field}
        typed = {name: self.cleaned_data[name] for name in ("text", "version")}
        return {"subject": self.slot.row.key, **which, **typed}


class DraftForm(CampaignForm):
    editor = forms.CharField(max_length=KEY_LENGTH)
    # Longer than a text, so that one which is refused for its length is still kept.
    text = forms.CharField(max_length=10 * PAGE_LENGTH, required=False, strip=False)
    resumed = forms.CharField(max_length=KEY_LENGTH, required=False)
    discard = forms.BooleanField(required=False)

    def closing(self) -> dict[str, str]:
        return {name: self.cleaned_data[name] for name in ("editor", "resumed")}

    def arguments(self) -> dict[str, Any]:
        began_from = (clashes.fingerprints_in(self.data) or {}).get("text", "")
        return {
            "editor": self.cleaned_data["editor"],
            "text": _as_typed(self.cleaned_data["text"]),
            "began_from": began_from[:32] if began_from.isalnum() else "",
        }


class PreviewForm(CampaignForm):
    text = forms.CharField(max_length=PAGE_LENGTH, required=False, error_messages=_TOO_LONG)


class WhichForm(CampaignForm):
    field = forms.ChoiceField(
        choices=[(each, each) for each in (*Which, NEW_SECRET)], required=False
    )
    # Whether to answer with the editor alone, for a subject's page to put in its place.
    in_place = forms.BooleanField(required=False)
    entry = forms.CharField(max_length=KEY_LENGTH, required=False)


class NamesForm(CampaignForm):
    q = forms.CharField(max_length=200, required=False)
    known = forms.BooleanField(required=False)
    # For a box that adds an Individual of any new name by itself, once it is saved.
    newcomers = forms.BooleanField(required=False)


class MissingForm(CampaignForm):
    name = forms.CharField(required=False)
    kind = forms.ChoiceField(choices=SubjectKind, required=False)
