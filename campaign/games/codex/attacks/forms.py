from typing import Any

from django import forms

from campaign.core.characters.queries import dead_characters, the_party
from campaign.core.refusals import Refusal
from campaign.games.codex.attacks.services import basic_attack
from campaign.web.pickers import Picker
from campaign.web.signatures import form_for
from campaign.world.cast.models import CastMember, Kind

CAST = "cast"
SIDES = ("attacker", "target")


def _individual(label: str) -> Picker:
    where = {"kind": Kind.INDIVIDUAL.value}
    return Picker(CastMember, where, label=label, required=False)


class AttackForm(form_for(basic_attack, *SIDES)):  # type: ignore[misc]
    """For each side, the GM taps a character or types an Individual's name."""

    field_order = ["attacker", "attacker_name", "target", "target_name"]
    attacker = forms.ChoiceField(label="Who", widget=forms.RadioSelect({"class": "chips"}))
    attacker_name = _individual("Attacker's name")
    target = forms.ChoiceField(
        label="Attacks", initial=CAST, widget=forms.RadioSelect({"class": "chips"})
    )
    target_name = _individual("Target's name")
    damage_dice = forms.CharField(
        required=False, max_length=12, widget=forms.TextInput({"class": "number"})
    )

    def build(self) -> None:
        dead = dead_characters(self.campaign)
        living = [c for c in the_party(self.campaign) if c.id not in dead]
        choices = [*((c.key, c.name) for c in living), (CAST, "An Individual…")]
        for side in SIDES:
            field: Any = self.fields[side]
            field.choices = choices
        self.fields["attacker"].initial = choices[0][0]

    def clean(self) -> None:
        for side in SIDES:
            name = f"{side}_name"
            if self.cleaned_data.get(side) != CAST:
                # The name box is hidden, so ignore whatever was left in it.
                self.errors.pop(name, None)
            elif not (self.cleaned_data.get(name) or name in self.errors):
                self.add_error(name, "Type a name.")

    def arguments(self) -> dict[str, Any]:
        typed = dict(self.cleaned_data)
        for side in SIDES:
            named = typed.pop(f"{side}_name", None)
            typed[side] = named if typed[side] == CAST else typed[side]
        return {name: value for name, value in typed.items() if value not in (None, "", [])}

    def refuse(self, refusal: Refusal) -> None:
        self.fields_of = {s: f"{s}_name" for s in SIDES if self.cleaned_data.get(s) == CAST}
        super().refuse(refusal)
