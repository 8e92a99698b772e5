from typing import Any

from django import forms

from campaign.core.characters.queries import the_party
from campaign.games.base_system.vitals.models import Vitals
from campaign.web.forms import BlanksLeftOut, EditForm, Faces, Folding, WholeNumber
from campaign.web.pickers import Picker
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
            self.add_error("individual", "Name them.")


class FallForm(VictimForm):
    folded = {"Gravity, and what they land on": ("gravity", "extra")}

    metres = forms.FloatField()
    controlled = forms.BooleanField(
        label="A controlled drop", required=False, help_text="It matters only up to 3 m."
    )
    faces = Faces("A d10 for every full 5 m, such as 4 10.")
    gravity = forms.FloatField(required=False, help_text="Times Earth's: 0.5 is half.")
    extra = WholeNumber(label="Extra damage", required=False, help_text="For stakes, say.")


class HurtForm(VictimForm):
    damage = WholeNumber(required=False, help_text="It takes Stamina, then Critical Points.")
    critical = WholeNumber(label="Critical Damage", required=False, help_text="It skips Stamina.")
    note = forms.CharField(label="From what", required=False, help_text="The player reads this.")


class HealForm(BlanksLeftOut):
    stamina = WholeNumber(label="Stamina regained", required=False)
    critical = WholeNumber(label="Critical Points regained", required=False)
    breaking = WholeNumber(label="Breaking Damage mended", required=False)
    penalties = WholeNumber(label="Activity Penalties lifted", required=False)
    conditions = forms.MultipleChoiceField(
        label="Conditions that end",
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "ticked"}),
    )
    note = forms.CharField(label="How", required=False, help_text="The player reads this.")

    def __init__(self, data: Any, *, vitals: Vitals, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        conditions: Any = self.fields["conditions"]
        conditions.choices = [(name, name) for name in sorted(vitals.conditions)]
        for name in ("breaking", "penalties", "conditions"):
            if not (getattr(vitals, name) or name in self.data):
                del self.fields[name]


class PoolsForm(EditForm):
    stamina = WholeNumber(label="Stamina Points")
    critical = WholeNumber(label="Critical Points")
