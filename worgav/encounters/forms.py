import re
from typing import Any

from django import forms

from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH
from campaign.web.forms import SECRET, CampaignForm, EditForm, OneOf
from campaign.web.pickers import RowChoice, RowChoices
from rules.worgav.bodies import BaseMode, Build, Vitality
from rules.worgav.combat import RECOVERIES, InitiativeMethod, Stance, Trial
from rules.worgav.hazards import LETHALITY, TNT_RADII, HazardLayer
from worgav.champions.queries import skills_of
from worgav.domains.forms import LIVE_HOLDINGS, HoldingChoice
from worgav.encounters.attacks import BOOK_ATTACKS
from worgav.encounters.house_rules import COMBAT_RULES
from worgav.encounters.lineup import Lineup
from worgav.encounters.models import ENEMIES, USUAL_TITLE, Allegiance, Fog, Unit
from worgav.life.bodies.forms import CHIPS, ShapeForm
from worgav.rolls.forms import CHAMPIONS, TapeForm


def _whole(label: str, usual: object = "", **options: Any) -> forms.IntegerField:
    widget = forms.NumberInput({"placeholder": usual})
    return forms.IntegerField(label=label, required=False, widget=widget, **options)


def _flag(label: str, **options: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False, **options)


def _chips(choices: Any, initial: str, **options: Any) -> OneOf:
    return OneOf(choices, initial=initial, widget=forms.RadioSelect(CHIPS), **options)


def _among(label: str, options: dict[int, str]) -> forms.TypedChoiceField:
    choices = [("", "—"), *options.items()]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, empty_value=None, required=False
    )


def _tnt(label: str) -> forms.TypedChoiceField:
    return _among(label, {kilograms: f"{kilograms:,} kg" for kilograms in TNT_RADII})


def _split(text: str) -> list[str]:
    return re.findall(r"[^\s,]+", text)


class Sparse(CampaignForm):
    """Leaves empty fields out of the arguments, except those that are `clearable`."""

    clearable: tuple[str, ...] = ()

    def arguments(self) -> dict[str, Any]:
        typed = self.cleaned_data.items()
        return {name: value for name, value in typed if value is not None or name in self.clearable}


class Changes(Sparse, EditForm):
    """Gives the service only what differs from what is saved."""

    def arguments(self) -> dict[str, Any]:
        given = super().arguments()
        version = given.pop("version", None)
        values = {name: given[name] for name in self.changed_data if name in given}
        return {"values": values, "version": version}


class OfLineup(Sparse):
    """Its choices are units of one encounter."""

    def __init__(self, data: Any, *, lineup: Lineup, unit: Unit | None = None, **kw: Any) -> None:
        self.lineup, self.unit = lineup, unit
        super().__init__(data, **kw)

    def offered(self) -> list[Unit]:
        return [unit for unit in self.lineup.units if unit.present and unit != self.unit]

    def offer(self, name: str, *first: tuple[str, str]) -> None:
        field: Any = self.fields[name]
        field.choices = [*first, *((unit.key, str(unit)) for unit in self.offered())]


class EncounterFields(CampaignForm):
    name = forms.CharField(max_length=NAME_LENGTH, help_text="Players never see this.")
    known_as = forms.CharField(
        label="Title for the players",
        required=False,
        max_length=NAME_LENGTH,
        widget=forms.TextInput({"placeholder": USUAL_TITLE}),
        help_text="They see it once round 1 begins.",
    )
    method = _chips(InitiativeMethod, InitiativeMethod.OUTCOME, label="Initiative")
    opposed = _flag("Defenders roll against each attack")
    own_dice = _flag("I roll real dice for the NPCs")


class EncounterForm(EncounterFields):
    champions = RowChoices(
        CHAMPIONS.filter(npc=False), required=False, widget=forms.CheckboxSelectMultiple(CHIPS)
    )
    field_order = ["name", "known_as", "champions"]


class EncounterEditForm(EncounterFields, Changes):
    pass


class ArmsForm(Sparse):
    clearable = ("factor", "scale", "grams", "tnt")

    skill = forms.ChoiceField(choices=[(name, name) for name in BOOK_ATTACKS])
    factor = forms.FloatField(required=False)
    weapon = forms.CharField(required=False, max_length=NAME_LENGTH)

    def hint_factor(self) -> None:
        """Show what an empty factor comes to."""
        usual = COMBAT_RULES.of(self.campaign).attack_factor
        self.fields["factor"].widget.attrs["placeholder"] = f"{float(usual):g}"

    def offer_skills(self, unit: Unit) -> None:
        own = skills_of([unit.champion_id]).values_list("name", flat=True)
        field: Any = self.fields["skill"]
        field.choices = [(name, name) for name in dict.fromkeys([unit.skill, *own, *BOOK_ATTACKS])]


class GmArmsForm(ArmsForm):
    scale = _whole("Damage ×", "By weapon")
    grams = forms.FloatField(label="Or grams", required=False)


class UnitFields(GmArmsForm, ShapeForm):
    name = forms.CharField(required=False, max_length=NAME_LENGTH)
    known_as = forms.CharField(label="Players call it", required=False, max_length=NAME_LENGTH)
    abilities = forms.CharField(
        required=False,
        max_length=50,
        widget=forms.TextInput({"placeholder": 5}),
        help_text="One score, or six: Charisma, Dexterity, Endurance, Intelligence, Luck, Power.",
    )
    level = _whole("Skill level", 0)
    tnt = _tnt("TNT that it carries")

    def clean_abilities(self) -> list[int]:
        return [forms.IntegerField().clean(each) for each in _split(self.cleaned_data["abilities"])]


class UnitsForm(UnitFields):
    count = _whole("How many", 1)
    champion = RowChoice(CHAMPIONS, "—", label="Or a Champion", required=False)
    holding = HoldingChoice(LIVE_HOLDINGS, label="Or a holding")
    side = _chips(Allegiance, Allegiance.FOE)
    fog = forms.TypedChoiceField(
        choices=[(fog.value, fog.label) for fog in Fog if fog is not Fog.SPOTTED],
        coerce=Fog,
        initial=Fog.SEEN,
        widget=forms.RadioSelect(CHIPS),
        help_text="Recon can spot concealed units. Hidden ones do nothing until you say so.",
    )
    position = _whole("Position, m", 0)
    speed = _whole("Speed, m/s", 0)
    built = OneOf(Build, "The usual", label="Build", required=False)
    base_mode = OneOf(
        BaseMode, initial=BaseMode.NORMAL, help_text="How tough a non-living unit is."
    )
    fields_of = {"champions": "champion", "build": "built"}

    def build(self) -> None:
        self.fields["skill"].initial = "Rifle Shot"
        self.hint_factor()
        self.fields["known_as"].help_text = (
            "If this is empty, players see the name above. But they see an NPC or a holding from "
            "outside their domain as a Stranger, a Machine or a Structure."
        )

    def arguments(self) -> dict[str, Any]:
        given = super().arguments()
        if champion := given.pop("champion", None):
            given |= {"champions": [champion], "skill": ""}
        return {"build": given.pop("built", None), **given}


class UnitForm(Changes, OfLineup, UnitFields):
    target = forms.ChoiceField(required=False)
    side = OneOf(Allegiance)
    fog = OneOf(Fog, template_name=SECRET)
    position = _whole("Position, m")
    speed = _whole("Speed, m/s")
    momentum = _whole("Momentum")
    stance = OneOf(Stance)
    state = OneOf(Vitality)
    stunned = _flag("Stunned")

    def build(self) -> None:
        assert self.unit
        self.offer("target", ("", "The nearest enemy"))
        self.offer_skills(self.unit)
        self.hint_factor()
        self.fields["known_as"].help_text = "Leave it empty to show them its true name."
        if self.unit.champion_id:
            for on_the_sheet in ("name", "abilities", "level"):
                del self.fields[on_the_sheet]


class HazardForm(OfLineup):
    name = forms.CharField(max_length=NAME_LENGTH)
    layer = _chips(HazardLayer, HazardLayer.LETHAL)
    severity = _among("Severity", {hs: f"{hs}: kills {n}%" for hs, n in LETHALITY.items()})
    tnt = _tnt("Or TNT")
    grams = forms.FloatField(label="Or grams", required=False)
    intensity = forms.FloatField(label="Or intensity", required=False)
    cut = _whole("Cuts range by %", 50)
    position = _whole("Position, m", 0)
    radius = _whole("Radius, m", 5)
    rounds = _whole("Rounds", "No end")
    fuse = _whole("Delay, in rounds", 0)
    speed = _whole("Speed, m/s", 0)
    spread = _whole("Spread, m each round", 0)
    target = forms.ChoiceField(label="Guided to", required=False)
    missile = _flag("A missile: it goes off at the first unit in its path")
    hidden = _flag("Hidden until it catches somebody", template_name=SECRET)
    signal = forms.CharField(
        label="What the players sense as it goes off", required=False, max_length=LINE_LENGTH
    )

    def build(self) -> None:
        self.offer("target", ("", "—"))


class HazardEditForm(Changes, HazardForm):
    clearable = ("rounds", "severity", "grams", "tnt")


class TapesForm(Sparse):
    tapes = forms.CharField(
        label="Your own dice, if any",
        required=False,
        max_length=TEXT_LENGTH,
        widget=forms.TextInput({"placeholder": "7 N5 P4…", "autocapitalize": "characters"}),
    )

    def clean_tapes(self) -> list[str]:
        return _split(self.cleaned_data["tapes"])


class StepForm(TapesForm):
    onward = _flag("Onward")
    version = _whole("Version")


class CallForm(OfLineup, TapesForm):
    trial = forms.TypedChoiceField(
        label="Roll",
        choices=[(each.value, each.label) for each in Trial if each is not Trial.INITIATIVE],
        coerce=Trial,
        initial=Trial.MORALE,
        widget=forms.RadioSelect(CHIPS),
    )
    units = forms.MultipleChoiceField(widget=forms.CheckboxSelectMultiple(CHIPS))
    field_order = ["trial", "units"]

    def build(self) -> None:
        self.offer("units")


class OwnAttackForm(OfLineup, ArmsForm, TapeForm):
    target = forms.ChoiceField()

    def build(self) -> None:
        assert self.unit
        self.offer("target", ("", "Choose a target"))
        self.offer_skills(self.unit)
        self.hint_factor()
        standing = [unit for unit in self.offered() if unit.standing]
        enemies = [unit for unit in standing if unit.side == ENEMIES.get(self.unit.side)]
        last = self.unit.target
        again = last in standing and last and last.side != self.unit.side
        likely = last if again else next(iter(enemies), None)
        self.fields["target"].initial = likely and likely.key

    def offered(self) -> list[Unit]:
        return sorted((unit for unit in super().offered() if unit.in_view), key=str)


class AttackForm(OwnAttackForm, GmArmsForm):
    defense = forms.CharField(label="The defender's dice", required=False, max_length=NAME_LENGTH)

    def offered(self) -> list[Unit]:
        return OfLineup.offered(self)


class TrialForm(OfLineup, TapeForm):
    trial = forms.TypedChoiceField(label="Roll", coerce=Trial, widget=forms.RadioSelect(CHIPS))

    def build(self) -> None:
        assert self.unit
        owed = [Trial(trial) for trial in self.unit.owed]
        field: Any = self.fields["trial"]
        if Trial.DISORIENTATION in owed:
            owed += RECOVERIES
            field.help_text = "Concentrate and Overcome have better odds, but cost the next turn."
        field.choices = [(trial.value, trial.label) for trial in dict.fromkeys(owed)]
        field.initial = next(iter(owed), None)
