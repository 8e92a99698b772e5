from typing import Any

from django import forms

from campaign.web.forms import CampaignForm, EditForm, OneOf, WholeNumber
from rules.reputation.ratings import AT_ACT_END, Cause
from standing.reputation.review.models import Decision, Item

SPARE_ROWS = 2
PARTS = ("effect", "steps")


class TapForm(CampaignForm):
    """The buttons on a line. The Decay button sends an edit of one step."""

    decision = OneOf(Decision)
    version = forms.IntegerField(required=False)

    def arguments(self) -> dict[str, Any]:
        decays = self.cleaned_data["decision"] == Decision.EDIT
        changes = [{"effect": Cause.DECAY, "steps": 1}] if decays else []
        return {**self.cleaned_data, "changes": changes}


class ItemForm(EditForm):
    """A row of fields for each change, and a few spare rows."""

    def __init__(self, data: Any, *, item: Item, **kwargs: Any) -> None:
        self.item = item
        super().__init__(data, **kwargs)

    def build(self) -> None:
        item = self.item
        changes = item.changes if item.decision else item.proposal
        self.initial = {"version": item.version, "hidden": item.hidden}
        self.places = [f"changes.{n}." for n in range(len(changes) + SPARE_ROWS)]
        self.together = [place + part for place in self.places for part in PARTS]
        effects = [("", "Nothing"), *((cause.value, cause.label) for cause in AT_ACT_END)]
        for n, place in enumerate(self.places):
            label = "Then" if n else "First"
            self.fields[f"{place}effect"] = forms.ChoiceField(
                choices=effects, label=label, required=False
            )
            self.fields[f"{place}steps"] = WholeNumber(label="Steps", required=False)
            given = changes[n] if n < len(changes) else {"steps": 1}
            self.initial |= {place + name: value for name, value in given.items()}
        if not item.now:
            label = "Hide this new entry from the player"
            self.fields["hidden"] = forms.BooleanField(label=label, required=False)

    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"{place}effect"], self[f"{place}steps"]) for place in self.places]

    def arguments(self) -> dict[str, Any]:
        typed = self.cleaned_data
        changes: list[dict[str, Any]] = []
        self.fields_of = {}
        for place in self.places:
            if effect := typed[f"{place}effect"]:
                steps = typed[f"{place}steps"]
                # Blank rows are left out, so the service numbers the rest differently.
                self.fields_of |= {f"changes.{len(changes)}.{p}": place + p for p in PARTS}
                changes.append({"effect": effect, "steps": 1 if steps is None else steps})
        return {
            "decision": Decision.EDIT if changes else Decision.LEAVE,
            "changes": changes,
            "hidden": typed.get("hidden"),
            "version": typed["version"],
        }
