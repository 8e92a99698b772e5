from django import forms

from campaign.games.base_system.poisons.models import Poison
from campaign.games.base_system.vitals.forms import VictimForm
from campaign.web.forms import CampaignForm, Faces, OneOf, WholeNumber
from campaign.web.pickers import Picker
from rules.base_system.poisons import Application


class DoseForm(VictimForm):
    folded = {"How it got in, and how fast it works": ("by", "wound", "quick", "pace")}

    poison = Picker(Poison)
    resisted = forms.BooleanField(
        label="They make their Resist Poison Check",
        required=False,
        help_text="The check is your call. It holds for the whole course.",
    )
    known = forms.BooleanField(
        label="They know what has poisoned them",
        required=False,
        help_text="Otherwise their player sees only what it does to them.",
    )
    faces = Faces("The preview says which.")
    by = OneOf(Application, "As the poison needs", label="Applied by", required=False)
    wound = WholeNumber(label="Stamina Damage of the wound", required=False)
    quick = WholeNumber(
        label="Minutes that they hold off a Quick poison",
        required=False,
        help_text="1, or more for the hardy.",
    )
    pace = WholeNumber(
        label="Onset, as a percentage",
        required=False,
        help_text="100 for a humanoid. Less if a poison for swallowing is injected.",
    )


class EffectForm(CampaignForm):
    resisted = forms.BooleanField(label="They resist it this time", required=False)
    faces = Faces("The preview says which.")
