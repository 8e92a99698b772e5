from collections.abc import Iterable
from typing import Any

from django import forms

from campaign.core.rows.models import LINE_LENGTH
from campaign.web.forms import CampaignForm, Confirmation, OneOf, WholeNumber
from rules.worgav.gear import in_credits
from rules.worgav.hosts import Body, Memory, Parting
from worgav.champions.forms import ValuesForm
from worgav.life.gear.forms import AskedPrice
from worgav.life.guardians.forms import Name, Reroll, TypedDice, chips
from worgav.life.hosts.player import KnownClone, Prospect
from worgav.life.hosts.tables import HOST_TYPES
from worgav.tables.lost import Filled


class BodyChoice(forms.TypedChoiceField):
    def __init__(self, types: Filled, bodies: Iterable[Body]) -> None:
        def priced(body: Body) -> str:
            if (price := types.number(body, "price")) is None:
                return body.label
            return f"{body.label}, {in_credits(int(price)) if price else 'free'}"

        options = [(body.value, priced(body)) for body in bodies]
        super().__init__(label="Host", choices=options, coerce=Body, widget=chips())


class DepartForm(CampaignForm):
    tape = TypedDice()
    reroll = Reroll()


class LeaveForm(DepartForm):
    way = OneOf(Parting, label="What happened", initial=Parting.DEATH, widget=chips())

    def __init__(self, *args: Any, skills: list[Prospect], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        options = [("", "None"), *((each["id"], each["skill"]) for each in skills)]
        self.fields["skill"] = forms.ChoiceField(
            label="Survival skill", choices=options, required=False, help_text="Only if forced out."
        )
        self.order_fields(["way", "skill"])


class TakeForm(DepartForm):
    name = Name("Host's name", required=False)
    age = forms.IntegerField(required=False, help_text="Not needed for a clone.")
    price = AskedPrice()
    insanity = forms.IntegerField(
        label="Your own d10 for insanity", required=False, help_text="Used only if in a coma."
    )
    doomed = Confirmation()

    def __init__(self, *args: Any, clones: list[KnownClone], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        ready = [(c["id"], f"Aged {c['age'] or 'unknown'}") for c in clones if c["at_hand"]]
        bodies = [Body.CLONE] * bool(ready) + [body for body in Body if body is not Body.CLONE]
        self.fields["body"] = BodyChoice(HOST_TYPES.of(self.campaign), bodies)
        self.fields["body"].initial = bodies[0]
        self.fields["clone"] = forms.ChoiceField(
            label="Which clone", choices=[("", "The first at hand"), *ready], required=False
        )

    def folded(self) -> list[forms.BoundField]:
        rare = ("clone", "name", "age", "price", "insanity", "reroll")
        return [self[name] for name in rare if name in self.fields]


class HostForm(ValuesForm):
    body = OneOf(Body, "Not recorded", required=False)
    name = Name("Host's name", required=False)
    age = forms.IntegerField(required=False)
    ceiling = forms.DecimalField(label="Most skill regained, in %", decimal_places=2, max_digits=5)
    condition = forms.CharField(
        required=False,
        max_length=2 * LINE_LENGTH,
        help_text="A coma, or insanity. The player reads this; empty it when it is over.",
    )


class MemoryForm(CampaignForm):
    def __init__(self, *args: Any, skills: list[Prospect], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for each in skills:
            self.fields[each["id"]] = OneOf(
                Memory, label=each["skill"], initial=each["memory"], widget=chips()
            )

    def arguments(self) -> dict[str, Any]:
        return {"kinds": self.cleaned_data}


class StoreForm(CampaignForm):
    city = Name(required=False)
    count = WholeNumber(label="How many", initial=1)
    faces = TypedDice("One roll for each clone's age, such as 4 P3.")
