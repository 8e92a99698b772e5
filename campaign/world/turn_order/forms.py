from typing import Any

from django import forms

from campaign.web.forms import CampaignForm, WholeNumber
from campaign.web.signatures import form_for
from campaign.world.turn_order import services
from campaign.world.turn_order.combatants import services as combatants
from campaign.world.turn_order.lineup import Lineup


def _lines_on_rows(form: CampaignForm) -> None:
    lines = form.fields["lines"]
    lines.widget = forms.Textarea({"rows": 3, "autofocus": True, "autocapitalize": "none"})


class JoinForm(form_for(services.add_combatants, "fight")):  # type: ignore[misc]
    def build(self) -> None:
        _lines_on_rows(self)


class StartForm(form_for(services.start_fight)):  # type: ignore[misc]
    def build(self) -> None:
        _lines_on_rows(self)


class InitiativeForm(form_for(services.set_initiative, "fight", "initiatives")):  # type: ignore[misc]
    """A box for each combatant, named by its key."""

    def __init__(self, data: Any = None, *, lineup: Lineup, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        # One who joined after the form was opened has no box, and keeps their initiative.
        asked = [each for each in lineup.order if data is None or each.key in data]
        self.keys = [each.key for each in asked]
        for each in asked:
            self.fields[each.key] = WholeNumber(
                label=str(each), initial=each.initiative, required=False, signed=True
            )

    def boxes(self) -> list[forms.BoundField]:
        return [self[key] for key in self.keys]

    def arguments(self) -> dict[str, Any]:
        others = {
            name: value for name, value in super().arguments().items() if name not in self.keys
        }
        typed = [{"combatant": key, "initiative": self.cleaned_data[key]} for key in self.keys]
        return {**others, "initiatives": typed}


class CombatantForm(form_for(combatants.edit_combatant, "combatant")):  # type: ignore[misc]
    # Emptying either of these clears it.
    kept = ("initiative", "hit_points")

    def build(self) -> None:
        if not self.initial["name"]:
            del self.fields["name"]


class DamageForm(CampaignForm):
    """One box: `7` or `-7` is damage, and `+7` heals, as does the Heal button."""

    damage = WholeNumber(label="Damage")
    heal = forms.BooleanField(required=False)

    def arguments(self) -> dict[str, Any]:
        heals = self.cleaned_data["heal"] or self.data["damage"].strip().startswith("+")
        return {"damage": abs(self.cleaned_data["damage"]) * (-1 if heals else 1)}


class ShowForm(CampaignForm):
    def arguments(self) -> dict[str, Any]:
        return {"hidden": False}


class ConditionForm(form_for(combatants.add_condition, "combatant")):  # type: ignore[misc]
    def build(self) -> None:
        self.fields["name"].widget.attrs |= {"list": "usual-conditions", "autofocus": True}
