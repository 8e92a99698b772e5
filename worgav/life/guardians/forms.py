from collections.abc import Callable
from typing import Any

from django import forms

from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH
from campaign.web.forms import CampaignForm, OneOf
from campaign.web.pickers import RowChoice
from rules.worgav.creation import Faction, LifeForm
from rules.worgav.schools import Service
from worgav.champions.forms import ValuesForm
from worgav.champions.models import Champion
from worgav.life.guardians.models import Profession


def chips() -> forms.RadioSelect:
    return forms.RadioSelect({"class": "chips"})


class Name(forms.CharField):
    def __init__(self, label: str | None = None, **kwargs: Any) -> None:
        super().__init__(label=label, max_length=NAME_LENGTH, **kwargs)


class TypedDice(forms.CharField):
    """Left empty, Tablekeep rolls."""

    widget = forms.TextInput({"autocapitalize": "characters", "spellcheck": "false"})

    def __init__(self, how: str = "One roll, such as 7, N5 or P4.", **kwargs: Any) -> None:
        told = f"{how} Leave it empty, and the dice are rolled for you."
        kwargs.setdefault("label", "Your own dice")
        super().__init__(required=False, max_length=LINE_LENGTH, help_text=told, **kwargs)


class Reroll(forms.BooleanField):
    def __init__(self) -> None:
        label = "If it fails, use a supernatural ability's reroll"
        super().__init__(label=label, required=False, initial=True)


def with_reroll_if_able(
    form_class: Callable[..., CampaignForm], champion: Champion | None
) -> Callable[..., CampaignForm]:
    """The form, without its `Reroll` for a Champion who has no supernatural ability."""

    def make(*args: Any, **kwargs: Any) -> CampaignForm:
        form = form_class(*args, **kwargs)
        if not (champion and champion.abilities.supernatural):
            form.fields.pop("reroll", None)
        return form

    return make


class ProfessionChoice(RowChoice):
    def __init__(self) -> None:
        super().__init__(Profession.objects.filter(archived=False), "None", required=False)


class GuardianForm(ValuesForm):
    alias = Name("Guardian's alias", required=False)
    faction = OneOf(Faction, "Not recorded", required=False)
    origin = Name("Origin group", required=False)
    life_form = OneOf(LifeForm, "Not recorded", required=False)
    mascot_name = Name("Mascot's name", required=False)
    mascot_species = Name("Mascot's species", required=False)
    mascot_sex = Name("Mascot's sex", required=False)
    service = OneOf(Service, help_text="It decides how many augmentations are allowed.")
    profession = ProfessionChoice()
