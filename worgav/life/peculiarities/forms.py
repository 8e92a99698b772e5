from django import forms

from campaign.web.forms import CampaignForm
from rules.worgav.peculiarities import BONUSES, LABELS
from worgav.life.guardians.forms import Name


def _option(number: int) -> str:
    bonus = f" (+1 {BONUSES[number].label})" if number in BONUSES else ""
    return f"{number} {LABELS[number]}{bonus}"


class RollForm(CampaignForm):
    face = forms.IntegerField(
        label="Your own d100", required=False, help_text="Leave it empty, and it is rolled for you."
    )


class GiveForm(RollForm):
    number = forms.TypedChoiceField(
        label="Or pick one",
        choices=[("", "Roll for it"), *((number, _option(number)) for number in LABELS)],
        coerce=int,
        empty_value=None,
        required=False,
    )
    cause = Name(
        required=False,
        help_text="Such as a fumble. Leave it empty if a peculiarity is already due.",
    )
