from typing import Any

from django import forms

from campaign.core.characters.queries import dead_characters, the_party
from campaign.core.refusals import Refusal
from campaign.games.codex.armoury.models import Weapon
from campaign.web.forms import CampaignForm, Confirmation, Faces, WholeNumber
from campaign.web.pickers import Picker
from campaign.world.cast.models import CastMember, Kind

CAST = "cast"
SIDES = ("attacker", "target")


def _individual(label: str) -> Picker:
    where = {"kind": Kind.INDIVIDUAL.value}
    return Picker(CastMember, where, label=label, required=False)


class AttackForm(CampaignForm):
    """Each side is a character, tapped, or else one of the cast, by name."""

    attacker = forms.ChoiceField(label="Who", widget=forms.RadioSelect({"class": "chips"}))
    attacker_name = _individual("Attacker's name")
    target = forms.ChoiceField(
        label="Attacks", initial=CAST, widget=forms.RadioSelect({"class": "chips"})
    )
    target_name = _individual("Target's name")
    weapon = Picker(
        Weapon,
        label="With",
        required=False,
        help_text="Leave it empty for the Weapon that they have readied.",
    )
    hit_modifier = WholeNumber(signed=True, label="± to Hit", required=False)
    damage_modifier = WholeNumber(signed=True, label="± damage", required=False)
    critical = forms.BooleanField(label="A hit is critical", required=False)
    prots = WholeNumber(label="PROTS", required=False)
    hit_bonus = WholeNumber(signed=True, label="Hit bonus", required=False)
    damage_dice = forms.CharField(
        required=False, max_length=12, widget=forms.TextInput({"class": "number"})
    )
    roll = WholeNumber(
        label="Your d100", required=False, help_text="Leave it empty, and it is rolled for you."
    )
    faces = Faces("For damage, such as 3 5.")
    ready = Confirmation()

    def build(self) -> None:
        dead = dead_characters(self.campaign)
        living = [c for c in the_party(self.campaign) if c.id not in dead]
        choices = [*((c.key, c.name) for c in living), (CAST, "One of the cast…")]
        for side in SIDES:
            field: Any = self.fields[side]
            field.choices = choices
        self.fields["attacker"].initial = choices[0][0]

    def clean(self) -> None:
        for side in SIDES:
            name = f"{side}_name"
            if self.cleaned_data.get(side) != CAST:
                # Its box is hidden, so what was left in it is no mistake.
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


class HealForm(CampaignForm):
    amount = WholeNumber(required=False, help_text="Leave it empty to heal it all.")
