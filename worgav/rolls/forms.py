import re
from collections.abc import Sequence
from typing import Any

from django import forms

from campaign.core.characters.models import Character
from campaign.core.rows.models import NAME_LENGTH, TEXT_LENGTH
from campaign.web.forms import SECRET, CampaignForm, OneOf
from campaign.web.pickers import RowChoice, RowChoices
from rules.worgav.abilities import Ability
from rules.worgav.dice import SIZES, USUAL_DIE, face_name
from rules.worgav.faith import MOST_NODES, Condition
from rules.worgav.fumbles import Chain
from worgav.champions.forms import Letters
from worgav.champions.queries import skills_of

CHAMPIONS = Character.objects.filter(champion__isnull=False, archived=False)
_CAPITALS = {"autocapitalize": "characters", "spellcheck": "false"}


def _name(label: str) -> forms.CharField:
    return forms.CharField(label=label, required=False, max_length=NAME_LENGTH)


def _face(label: str, blank: str) -> forms.TypedChoiceField:
    faces = [(face, face_name(face)) for face in range(1, USUAL_DIE + 1)]
    options: Any = {"coerce": int, "empty_value": None, "required": False}
    return forms.TypedChoiceField(label=label, choices=[("", blank), *faces], **options)


class TapeForm(CampaignForm):
    tape = forms.CharField(
        label="Your own dice, if any",
        required=False,
        max_length=200,
        widget=forms.TextInput({"placeholder": "7, N5 or P4", **_CAPITALS}),
    )


class TermsForm(CampaignForm):
    """The fields of a roll that players have too. It offers the skills of these `characters`."""

    skill = forms.ChoiceField()
    factor = forms.FloatField()
    nodes = forms.IntegerField(
        required=False, widget=forms.NumberInput({"min": 1, "max": MOST_NODES})
    )
    hype = forms.IntegerField(
        label="HYPE", required=False, widget=forms.NumberInput({"placeholder": 0})
    )
    foolish = forms.BooleanField(label="A foolish action", required=False)
    conditions = forms.CharField(
        required=False,
        max_length=200,
        help_text=(
            "Only at factor 1 or less. Give each condition's class, from A (best) to X: A B B X."
        ),
        widget=forms.TextInput(_CAPITALS),
    )
    repair = forms.BooleanField(label="A repair, on NPD8", required=False)
    repairs = forms.CharField(required=False, max_length=100, widget=forms.HiddenInput)
    action = _name("Action")
    target = _name("Target")
    object = _name("Object used")
    node = _name("Codex node or totem")

    def __init__(self, data: Any, *, characters: Sequence[str], **kwargs: Any) -> None:
        self.characters = characters
        super().__init__(data, **kwargs)

    def build(self) -> None:
        names = dict.fromkeys(skills_of(self.characters).values_list("name", flat=True))
        groups = {"Skills": list(names), "Instincts": [ability.label for ability in Ability]}
        skill: Any = self.fields["skill"]
        skill.choices = [(group, [(n, n) for n in some]) for group, some in groups.items() if some]

    def clean_conditions(self) -> list[Condition]:
        letters = re.sub(r"[\s,]", "", self.cleaned_data["conditions"].lower())
        if not set(letters) <= set(Condition):
            raise forms.ValidationError("The classes are A, B, C, D and X.")
        return [Condition(letter) for letter in letters]

    def clean_hype(self) -> int:
        return self.cleaned_data["hype"] or 0


class GmTermsForm(TermsForm):
    abilities = Letters(label="Or these abilities, untrained", required=False)
    die = forms.TypedChoiceField(
        choices=[("", "The usual"), *((sides, f"NPD{sides}") for sides in SIZES)],
        coerce=int,
        empty_value=None,
        required=False,
    )
    chain = OneOf(Chain, "The usual", label="Fumble Chain", required=False)
    hide_difficulty = forms.BooleanField(
        label="Hide the difficulty", required=False, template_name=SECRET
    )

    def arguments(self) -> dict[str, Any]:
        return self.cleaned_data | ({"skill": ""} if self.cleaned_data["abilities"] else {})


class RollForm(TermsForm, TapeForm):
    warned = forms.BooleanField(required=False)


class GmRollForm(GmTermsForm, RollForm):
    secret = forms.BooleanField(label="Roll in secret", required=False, template_name=SECRET)


class CallForm(GmTermsForm):
    who = RowChoices(
        CHAMPIONS.filter(npc=False), widget=forms.CheckboxSelectMultiple({"class": "chips"})
    )
    fields_of = {"characters": "who"}

    def build(self) -> None:
        super().build()
        self.fields["nodes"].widget.attrs["placeholder"] = "Theirs"

    def arguments(self) -> dict[str, Any]:
        terms = super().arguments()
        return {"characters": terms.pop("who"), **terms}


class AnswerForm(TapeForm):
    warned = forms.BooleanField(required=False)
    apex = forms.BooleanField(label="Use the Apex skill instead", required=False)
    object = _name("Object used")
    node = _name("Codex node or totem")


class ChainForm(CampaignForm):
    face = _face("Your own die", "—")
    again = _face("Your reroll of a 1–3", "—")
    fields_of = {"faces": "face"}

    def arguments(self) -> dict[str, Any]:
        return {"faces": [face for face in self.cleaned_data.values() if face] or None}


class PicklistForm(CampaignForm):
    entries = forms.CharField(
        max_length=TEXT_LENGTH,
        widget=forms.Textarea({"rows": 6}),
        help_text="One on each line, worst first. The lowest roll picks the first entry.",
    )
    face = forms.IntegerField(
        label="Your own die", required=False, help_text="Leave it empty, and it is rolled for you."
    )
    fields_of = {"faces": "face"}

    def arguments(self) -> dict[str, Any]:
        lines, face = self.cleaned_data["entries"].splitlines(), self.cleaned_data["face"]
        entries = [line.strip() for line in lines if line.strip()]
        return {"entries": entries, "faces": None if face is None else [face]}


class LogFilter(CampaignForm):
    character = RowChoice(CHAMPIONS, "Anyone", required=False)
    show = forms.ChoiceField(
        choices=[("", "Every roll"), ("secret", "Secret rolls"), ("unruled", "Fumbles to rule on")],
        required=False,
    )
