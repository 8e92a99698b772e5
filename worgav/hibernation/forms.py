from typing import Any

from django import forms

from campaign.core.rows.models import NAME_LENGTH
from campaign.web.forms import CampaignForm, WholeNumber
from campaign.web.pickers import RowChoice
from rules.worgav.domains import GeneralOrder
from rules.worgav.hibernation import USUAL_STRENGTH
from worgav.domains.forms import LIVE_DOMAINS
from worgav.hibernation.forecasts import USUAL_SEARCHES
from worgav.hibernation.models import STRENGTH

UNITS = [(1, "minutes"), (60, "hours"), (24 * 60, "days")]


class RaidForm(CampaignForm):
    fields_of = {"in_minutes": "wait"}

    domain = RowChoice(LIVE_DOMAINS)
    enemy = forms.CharField(
        max_length=NAME_LENGTH,
        help_text="Players learn this name only if their lookouts identify the enemy.",
    )
    strength = WholeNumber(initial=USUAL_STRENGTH, help_text=STRENGTH)
    wait = WholeNumber(label="Comes in", initial=0, help_text="0 means now.")
    unit = forms.TypedChoiceField(label="Of real time", choices=UNITS, coerce=int, initial=60)

    def arguments(self) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        minutes = values.pop("wait") * values.pop("unit")
        return {**values, "in_minutes": minutes}


class ReadForm(CampaignForm):
    through = forms.IntegerField(min_value=0, max_value=2**31 - 1)


class ForecastForm(CampaignForm):
    orders = forms.TypedMultipleChoiceField(
        label="Try these orders",
        help_text="The orders share one bonus, so the fewer you give, the better each is done.",
        choices=[(order.value, order.label) for order in GeneralOrder if not order.expands],
        coerce=GeneralOrder,
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "chips"}),
    )
    searches = WholeNumber(label="Searches a week", initial=USUAL_SEARCHES)
    strength = WholeNumber(label="Their strength", initial=USUAL_STRENGTH)
