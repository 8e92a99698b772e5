from typing import Any

from django import forms
from django.utils.html import format_html

from campaign.core.characters.models import Character
from campaign.web.forms import BlanksLeftOut, CampaignForm, Confirmation, OneOf, WholeNumber
from campaign.web.pickers import ManyPicker, Picker, RowChoice, RowChoices
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location
from rules.standing.tiers import Effect, Level, Tier
from rules.standing.witness import Conduct, Factor, KnownAs, Scenario, Severity, TimeOfDay
from rules.steps import signed
from standing.deeds.models import Course
from standing.deeds.queries import Status

_PARTY = Character.objects.filter(archived=False)
_CHIPS = {"class": "chips"}
_FACTORS = {"class": "chips factors"}


def _chips(factors: type[Factor]) -> list[tuple[str, str]]:
    worth = "{}%".format if factors is Scenario else signed
    return [
        (f.value, format_html("{} <small>{}</small>", f.label, worth(f.percent))) for f in factors
    ]


class OneFactor(OneOf):
    def __init__(self, factors: type[Factor], **kwargs: Any) -> None:
        super().__init__(factors, widget=forms.RadioSelect(_FACTORS), **kwargs)
        self.choices = _chips(factors)


class ConditionsForm(BlanksLeftOut):
    scenario = OneFactor(Scenario, label="Crowd", initial=Scenario.SPARSE)
    time = OneFactor(TimeOfDay, initial=TimeOfDay.DAY)
    creatures = WholeNumber(label="Magical creatures", required=False, initial=0)


class DeedForm(ConditionsForm):
    character = RowChoice(_PARTY, label="Who", widget=forms.RadioSelect(_CHIPS))
    deed_type = forms.CharField(
        label="Deed", widget=forms.TextInput({"list": "deed-types", "placeholder": "Theft"})
    )
    location = Picker(Location, label="Where")
    severity = OneFactor(Severity, initial=Severity.MINOR)
    actions = forms.TypedMultipleChoiceField(
        choices=_chips(Conduct),
        coerce=Conduct,
        required=False,
        widget=forms.CheckboxSelectMultiple(_FACTORS),
    )
    reputation = OneFactor(KnownAs, initial=KnownAs.UNKNOWN)
    note = forms.CharField(label="What happened", required=False)
    roll = WholeNumber(label="Your d100", required=False)

    field_order = ["character", "deed_type", "location"]


class ConsequenceForm(CampaignForm):
    step = OneOf(Course, initial=Course.HOLD, widget=forms.RadioSelect(_CHIPS))
    targets = ManyPicker(CastMember, label="Who is informed", required=False)
    worth = forms.ChoiceField(
        label="What it does to their Standing",
        required=False,
        initial=Level.DECEPTIVE,
        choices={
            "Infamy": {k.value: f"{k.label} {signed(k.points)}" for k in Level if k.points < 0},
            "Favor": {k.value: f"{k.label} {signed(k.points)}" for k in Level if k.points > 0},
            "Direct result": {tier.value: f"Straight to {tier.label}" for tier in Tier},
            "points": "Points…",
        },
    )
    points = WholeNumber(signed=True, required=False, help_text="Use a minus sign for a loss.")
    effect = OneOf(
        Effect,
        blank="Automatic",
        label="Help or harm",
        required=False,
        help_text="By default, a loss counts as harm to them, so their Friends give Blowback.",
    )
    title = forms.CharField(label="The Title", required=False)
    tell = RowChoices(
        _PARTY,
        label="Tell the player of",
        required=False,
        widget=forms.CheckboxSelectMultiple(_CHIPS),
    )
    message = forms.CharField(
        label="What they read", required=False, help_text="If empty, the preview's words are used."
    )
    note = forms.CharField(label="Your own note", required=False)
    confirm_hated = Confirmation()
    confirm_unseen = Confirmation()

    def clean(self) -> None:
        typed = self.cleaned_data
        if (typed.get("step"), typed.get("worth")) != (Course.INFORM, "points"):
            self.errors.pop("points", None)
        if typed.get("step") != Course.INFORM:
            self.errors.pop("targets", None)

    def arguments(self) -> dict[str, Any]:
        """Pass only the chosen step's fields. The hidden ones may still hold what was typed."""
        typed = self.cleaned_data
        step, worth = typed["step"], typed["worth"]
        shown = ["step", "note", "confirm_hated", "confirm_unseen"]
        shown += ["tell", "message"] if step != Course.HOLD and typed["tell"] else []
        shown += {Course.INFORM: ["targets", "effect"], Course.TITLE: ["title"]}.get(step, [])
        arguments = {name: typed[name] for name in shown}
        if step != Course.INFORM:
            return arguments
        if worth in list(Level):
            return {**arguments, "level": Level(worth)}
        if worth in list(Tier):
            return {**arguments, "tier": Tier(worth)}
        return {**arguments, "points": typed.get("points")}


class LogFilter(CampaignForm):
    character = RowChoice(Character.objects.all(), blank="Anybody", required=False)
    status = OneOf(Status, blank="Any", required=False)
    location = Picker(Location, offer=False, required=False)
