from typing import Any

from django import forms

from campaign.core.characters.queries import the_party
from campaign.games.base_system.vitals import services
from campaign.games.base_system.vitals.models import Vitals
from campaign.web.forms import BlanksLeftOut, Folding
from campaign.web.pickers import Picker
from campaign.web.signatures import form_for
from campaign.world.cast.models import CastMember, Kind

OTHER = "other"


class VictimForm(Folding, BlanksLeftOut):
    who = forms.ChoiceField(
        widget=forms.RadioSelect({"class": "chips"}), error_messages={"required": "Choose one."}
    )
    individual = Picker(CastMember, {"kind": Kind.INDIVIDUAL}, required=False)

    def build(self) -> None:
        who: Any = self.fields["who"]
        who.choices = [
            *((c.key, c.name) for c in the_party(self.campaign)),
            (OTHER, "An Individual…"),
        ]

    def clean(self) -> None:
        named = self.cleaned_data.pop("individual", None)
        if self.cleaned_data.get("who") != OTHER:
            self.errors.pop("individual", None)
        elif named:
            self.cleaned_data["who"] = named
        elif "individual" not in self.errors:
            self.add_error("individual", "Type the Individual's name.")


class FallForm(form_for(services.fall, "who"), VictimForm):  # type: ignore[misc]
    folded = {"Gravity, and what they land on": ("gravity", "extra")}


class HurtForm(form_for(services.hurt, "who"), VictimForm):  # type: ignore[misc]
    pass


class HealForm(form_for(services.heal, "who", "conditions")):  # type: ignore[misc]
    field_order = ["stamina", "critical", "breaking", "penalties", "conditions"]
    conditions = forms.MultipleChoiceField(
        label="Conditions that end",
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "ticked"}),
    )

    def __init__(self, data: Any, *, vitals: Vitals, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        conditions: Any = self.fields["conditions"]
        conditions.choices = [(name, name) for name in sorted(vitals.conditions)]
        for name in ("breaking", "penalties", "conditions"):
            if not (getattr(vitals, name) or name in self.data):
                del self.fields[name]
