from typing import Any

from django import forms

from campaign.core.characters.models import Character
from campaign.core.rows.models import NAME_LENGTH
from campaign.web.forms import CampaignForm, EditForm, WholeNumber
from campaign.web.pickers import RowChoice
from rules.worgav.abilities import BY_LETTER, Ability
from worgav.champions.tables import split_names


class Letters(forms.MultipleChoiceField):
    """Some of the six abilities, as their letters."""

    def __init__(self, **kwargs: Any) -> None:
        choices = [(letter, ability.label) for letter, ability in BY_LETTER.items()]
        widget = forms.CheckboxSelectMultiple({"class": "chips"})
        super().__init__(choices=choices, widget=widget, **kwargs)

    def clean(self, value: Any) -> str:
        return "".join(super().clean(value))


class ValuesForm(EditForm):
    def arguments(self) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        return {"version": values.pop("version"), "values": values}


class SheetFields(CampaignForm):
    gifted = forms.BooleanField(
        label="Has the peculiarity that lets one ability reach 12", required=False
    )
    xp = WholeNumber(label="Banked XP", initial=0)

    def build(self) -> None:
        for ability in Ability:
            self.fields[ability.value] = forms.IntegerField()

    def scores(self) -> list[forms.BoundField]:
        return [self[ability.value] for ability in Ability]


class EnterForm(SheetFields):
    character = RowChoice(
        Character.objects.filter(archived=False, champion=None), "Somebody new", required=False
    )
    name = forms.CharField(label="Name, if somebody new", required=False, max_length=NAME_LENGTH)
    npc = forms.BooleanField(label="An NPC: yours to play, and not in the party", required=False)


class ChampionForm(SheetFields, ValuesForm):
    nodes = forms.IntegerField(label="Node load", help_text="Codex nodes controlled: 1 to 7.")


class SkillForm(CampaignForm):
    name = forms.CharField(max_length=NAME_LENGTH, widget=forms.TextInput({"list": "skills"}))
    abilities = Letters(required=False, help_text="Leave these empty for a suggested skill.")
    level = forms.IntegerField(initial=1)
    aliases = forms.CharField(required=False, help_text="Other names, separated by commas.")
    attack = forms.BooleanField(label="A weapon attack", required=False)
    occult = forms.BooleanField(label="Occult or psychic", required=False)

    def clean_aliases(self) -> list[str]:
        return split_names(self.cleaned_data["aliases"])


class SkillEditForm(SkillForm, ValuesForm):
    abilities = Letters()
    archived = forms.BooleanField(label="Take it off the sheet", required=False)
