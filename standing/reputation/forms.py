from contextlib import suppress
from typing import Any

from django import forms

from campaign.core.campaigns.lookups import row_in
from campaign.core.characters.models import Character
from campaign.core.rows import names
from campaign.web.forms import CampaignForm, EditForm, OneOf, WholeNumber
from campaign.web.paging import SearchForm
from campaign.web.pickers import PartyField, Picker, RowChoice
from campaign.world.cast.models import CastMember
from rules.reputation.ratings import EFFECTS, HIGHEST, INVOCATIONS, Cause, Type
from standing.reputation.models import Event
from standing.tracking.forms import ReasonField


def one_of(causes: tuple[Cause, ...], label: str) -> forms.Field:
    choices = [(cause.value, cause.label) for cause in causes]
    chips = forms.RadioSelect({"class": "chips"})
    errors = {"required": "Choose one."}
    return forms.TypedChoiceField(
        choices=choices, coerce=Cause, label=label, widget=chips, error_messages=errors
    )


class AnyName(Picker):
    """Suggests the cast, but takes any name."""

    default_error_messages = {"required": "Type a name."}

    def to_python(self, value: Any) -> str | None:
        return forms.CharField(required=False).clean(value) or None

    def completed(self, text: str) -> str:
        """Complete a few letters to a cast member's name, unless they are a name already in use."""
        typed = {"campaign": self.campaign, "folded": names.fold(text)}
        if not Event.objects.filter(**typed).exists():
            with suppress(forms.ValidationError):
                [key] = self.keys([text])
                member = row_in(self.campaign, CastMember, key)
                return text if member.archived else member.name
        return text


class EventForm(CampaignForm):
    fields_of = {"target": "target_name", "character": "characters", "others": "characters"}

    characters = PartyField(label="Who")
    effect = one_of(EFFECTS, "What they did")
    target_name = AnyName(CastMember, label="Whom", help_text="One of the cast, or any other name.")
    as_typed = forms.BooleanField(label="Take the name just as it is typed", required=False)
    steps = WholeNumber(
        initial=1, help_text="Usually 1. Give more for a defining moment of the story."
    )
    note = forms.CharField(label="What happened (GM only)", required=False)
    reason = ReasonField()
    hidden = forms.BooleanField(
        label="If the entry is new, hide it from the player", required=False
    )
    save_for_act_end = forms.BooleanField(required=False)

    def clean_characters(self) -> list[str]:
        keys: list[str] = self.cleaned_data["characters"]
        if not keys:
            raise forms.ValidationError("Add a character first.")
        return keys

    def arguments(self) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        whom: Any = self.fields["target_name"]
        if not values.pop("as_typed"):
            values["target_name"] = whom.completed(values["target_name"])
        first, *others = values.pop("characters")
        return {**values, "character": first, "others": others}


class InvokeForm(CampaignForm):
    use = one_of(INVOCATIONS, "How")
    steps = WholeNumber(
        label="Steps burned", required=False, help_text="Leave it empty for the usual cost."
    )
    note = forms.CharField(label="For what (GM only)", required=False)
    reason = ReasonField()


class SetForm(EditForm):
    type = OneOf(Type)
    rating = forms.TypedChoiceField(choices=[(n, n) for n in range(HIGHEST + 1)], coerce=int)
    hidden = forms.BooleanField(label="Hide this entry from the player", required=False)
    note = forms.CharField(label="Why (GM only)", required=False)
    reason = ReasonField()
    together = ("type", "rating")


class EntryFilter(SearchForm):
    character = RowChoice(Character.objects.filter(archived=False), "Anyone", required=False)
