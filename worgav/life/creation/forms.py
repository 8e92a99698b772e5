from typing import Any

from django import forms

from campaign.core.characters.models import Character
from campaign.web.forms import CampaignForm, OneOf
from campaign.web.pickers import RowChoice
from rules.steps import counted
from rules.worgav.abilities import Ability
from rules.worgav.creation import Faction, LifeForm
from rules.worgav.hosts import FIRST_BODIES, PROTEGE_AGES, Body
from rules.worgav.schools import School
from worgav.champions.forms import Letters
from worgav.life.creation.models import Stage, Walk
from worgav.life.creation.player import KnownWalk
from worgav.life.gear.forms import AskedPrice
from worgav.life.growth.schools import Schools
from worgav.life.guardians.forms import Name, ProfessionChoice, Reroll, TypedDice, chips
from worgav.life.hosts.forms import BodyChoice
from worgav.life.hosts.tables import HOST_TYPES
from worgav.life.peculiarities.forms import RollForm


class GmBeginForm(CampaignForm):
    character = RowChoice(
        Character.objects.filter(archived=False, champion=None).exclude(
            id__in=Walk.objects.values("character")
        ),
        "Somebody new",
        required=False,
    )
    name = Name("Name, if new", required=False)


class StepForm(CampaignForm):
    """The form for one stage. It posts its stage too, so a stale page cannot answer the next."""

    title: str
    lead = ""
    submit = "Next"
    previews = False

    stage = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, *args: Any, walk: KnownWalk, **kwargs: Any) -> None:
        self.walk = walk
        super().__init__(*args, **kwargs)

    def ask_for_school(self) -> None:
        options = [
            (each.value, f"{each.label}, {each.years} years") for each in self.walk["schools"]
        ]
        self.fields["school"] = forms.TypedChoiceField(
            choices=options,
            coerce=School,
            widget=chips(),
            initial=options[0][0] if len(options) == 1 else None,
        )
        self.order_fields(["school"])


class GuardianStep(StepForm):
    title = "The Guardian"
    lead = "You play a Guardian: a spirit that lives in a host body. You choose the body later."
    alias = Name("The name by which it is known")


class FactionStep(StepForm):
    title = "Faction and origin"
    faction = OneOf(Faction, widget=chips())
    origin = Name("Origin group", help_text="The sect that rules where the host was raised.")
    life_form = OneOf(LifeForm, initial=LifeForm.HUMANOID, widget=chips())


class MascotStep(StepForm):
    title = "The mascot"
    lead = "Your animal companion. When your host dies, you live in it until you find another."
    mascot_species = Name("Species")
    mascot_name = Name("Its name")
    mascot_sex = Name("Sex")


class AgeStep(StepForm):
    title = "Age and savings"
    lead = "Add four d10s. Reroll each 1 (N) or 10 (P), for 500 Cr. Each year of age gives 200 Cr."
    submit = "Roll for age"
    faces = TypedDice("Every die in order, rerolls too, such as 4 N 7 5 3.")


class AbilitiesStep(StepForm):
    title = "Abilities"
    lead = "Each is the average of two d10s. Reroll each 1 (N) or 10 (P), and gain 500 Cr for it."
    submit = "Roll the abilities"
    faces = TypedDice("Two for each ability in alphabetical order, with any rerolls.")


class PoolStep(StepForm):
    title = "Leftover points"
    previews = True

    def build(self) -> None:
        self.lead = (
            f"The halves left over from your rolls make {counted(self.walk['pool'], 'point')} to "
            "place. Above 9 is supernatural: two abilities may reach 10, or one may reach 11."
        )
        options = [(a.value, f"{a.label} {self.walk['rolled'][a]}") for a in Ability]
        for place in range(self.walk["pool"]):
            self.fields[f"point_{place}"] = forms.ChoiceField(
                label=f"Point {place + 1}", choices=options, widget=chips()
            )

    def arguments(self) -> dict[str, Any]:
        stage, *chosen = self.cleaned_data.values()
        return {"stage": stage, "points": {name: chosen.count(name) for name in chosen}}


class HostStep(StepForm):
    title = "The host"
    lead = "Buy a body, or take a scab: a free one, meant for emergencies."
    previews = True
    name = Name("Host's name", required=False)
    price = AskedPrice()

    def build(self) -> None:
        young = self.walk["age"] in PROTEGE_AGES
        bodies = [body for body in FIRST_BODIES if young or body is not Body.PROTEGE]
        self.fields["body"] = BodyChoice(HOST_TYPES.of(self.campaign), bodies)
        self.order_fields(["body"])


class TrainingStep(StepForm):
    title = "Enlist"
    lead = "A military school begins with Basic Training, and a civilian one with Orientation Week."
    previews = True
    profession = ProfessionChoice()

    def build(self) -> None:
        self.ask_for_school()


class TermStep(StepForm):
    submit = "Roll the term"
    previews = True
    tape = TypedDice()
    reroll = Reroll()

    def build(self) -> None:
        self.title = f"School, from the age of {self.walk['reached']}"
        self.lead = f"You take one term after another, up to the age of {self.walk['age']}."
        self.ask_for_school()


class SkillStep(StepForm):
    submit = "Learn it"
    skill = forms.ChoiceField(required=False, widget=chips())
    other = Name("Or name another", required=False)
    abilities = Letters(
        label="The abilities that it uses",
        required=False,
        help_text="The book has lost these for most skills, so tick the ones that fit.",
    )
    forgo = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, has: set[str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        (school,), known = self.walk["schools"], Schools.of(self.campaign)
        self.title = f"{counted(self.walk['picks'], 'skill')} from {school.label}"
        offered = [(name, name) for name in known.offers(school) if name not in has]
        self.fields["skill"].choices = offered  # type: ignore[attr-defined]
        if known.syllabus(school):
            del self.fields["other"]

    def arguments(self) -> dict[str, Any]:
        typed = dict(self.cleaned_data)
        typed["skill"] = typed.pop("other", "") or typed["skill"]
        return typed


class PeculiarityStep(StepForm, RollForm):
    title = "A peculiarity"
    lead = "Every host has one. A few add 1 to an ability."
    submit = "Roll the d100"


class GearStep(StepForm):
    title = "Gear"
    lead = "Spend the rest of your credits on gear, augmentations and starting a domain."
    submit = "Finish"
    faces = TypedDice("One roll for each clone's age, such as 4 P3 7 N5 2 9.")


STEP_FORMS: dict[Stage, type[StepForm]] = {
    Stage.GUARDIAN: GuardianStep,
    Stage.FACTION: FactionStep,
    Stage.MASCOT: MascotStep,
    Stage.AGE: AgeStep,
    Stage.ABILITIES: AbilitiesStep,
    Stage.POOL: PoolStep,
    Stage.HOST: HostStep,
    Stage.TRAINING: TrainingStep,
    Stage.TERM: TermStep,
    Stage.SKILL: SkillStep,
    Stage.PECULIARITY: PeculiarityStep,
    Stage.GEAR: GearStep,
}
