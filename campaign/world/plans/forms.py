from datetime import UTC, datetime
from typing import Any

from django import forms

from campaign.core.rows.models import NAME_LENGTH
from campaign.core.subjects.models import Subject
from campaign.web.editor import LongText
from campaign.web.forms import SECRET, CampaignForm, EditForm, Ticked
from campaign.web.pickers import ManyPicker, Picker
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location
from campaign.world.plans.readying import CLUES_PAGE


class MomentInput(forms.TextInput):
    """It posts UTC. A script lets the GM read and type their own time instead."""

    input_type = "datetime-local"
    template_name = "gm/world/plans/moment.html"


class Moment(forms.CharField):
    widget = MomentInput

    @staticmethod
    def shown(moment: datetime | None) -> str:
        return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M}" if moment else ""

    def clean(self, value: Any) -> str | None:
        typed = super().clean(value)
        return f"{typed}Z" if typed else None


def _gm_notes() -> LongText:
    return LongText(label="GM notes", required=False, private=True, template_name=SECRET)


class PlanForm(EditForm):
    title = forms.CharField(required=False, max_length=NAME_LENGTH)
    starts_at = Moment(
        label="Date and time",
        required=False,
        max_length=40,
        help_text="Players see this once it is the next session, and nothing else of the plan.",
    )
    gm_notes = _gm_notes()

    def arguments(self) -> dict[str, Any]:
        return _with_version_if_editing(self)


class SceneForm(EditForm):
    title = forms.CharField(required=False, max_length=NAME_LENGTH)
    location = Picker(Location, label="Place", required=False)
    cast = ManyPicker(CastMember, label="Cast", required=False)
    read_aloud = LongText(label="Read aloud", required=False, private=True)
    gm_notes = _gm_notes()

    def arguments(self) -> dict[str, Any]:
        return _with_version_if_editing(self)


def _with_version_if_editing(form: EditForm) -> dict[str, Any]:
    editing = "version" in form.initial
    return {k: value for k, value in form.cleaned_data.items() if editing or k != "version"}


class ReadyForm(CampaignForm):
    text = LongText(label="A new secret", required=False, in_wiki=True, rows=2)
    about = Picker(
        Subject,
        label="Whom or what it is about",
        required=False,
        help_text=f"Revealing it gives the party this name too. Left empty, it is “{CLUES_PAGE}”.",
    )
    # The template draws these itself, since they follow what is searched for.
    things = Ticked({}, required=False)
