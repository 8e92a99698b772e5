from typing import Any

from django import forms

from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH
from campaign.core.subjects.models import Subject
from campaign.web.forms import BlanksLeftOut, CampaignForm, EditForm, Folding
from campaign.web.pickers import Picker
from campaign.world.maps.models import map_name
from campaign.world.maps.queries import maps_of
from campaign.world.pictures.forms import Files
from campaign.world.pictures.models import Picture


class NewMapForm(CampaignForm):
    subject = Picker(Subject, label="Map of", help_text="The place or other page that it goes on.")
    file = Files(label="Picture", help_text="It stays hidden until you reveal it.")
    caption = forms.CharField(
        label="Name",
        required=False,
        max_length=LINE_LENGTH,
        help_text="Players read it. Without one, it is “Map of” and the name that they know.",
    )

    def arguments(self) -> dict[str, Any]:
        given = self.cleaned_data
        return {"files": given["file"], "caption": given["caption"], "main": False, "as_map": True}


class PositionForm(BlanksLeftOut):
    x = forms.FloatField(label="Across, in %", min_value=0, max_value=100, required=False)
    y = forms.FloatField(label="Down, in %", min_value=0, max_value=100, required=False)


class PinForm(Folding, PositionForm):
    subject = Picker(Subject, label="Page", required=False)
    label = forms.CharField(
        required=False, max_length=NAME_LENGTH, help_text="Optional. Players read it with the pin."
    )
    leads_to = forms.ChoiceField(label="Opens another map", required=False)

    folded = {"Exact position": ("x", "y")}
    kept = ("subject",)

    def __init__(self, data: Any = None, *, on: Picture, **kwargs: Any) -> None:
        self.on = on
        super().__init__(data, **kwargs)

    def build(self) -> None:
        maps = maps_of(self.campaign).exclude(id=self.on.id)
        choices = {"": "—"} | {each.key: map_name(each) for each in maps}
        if held := self.initial.get("leads_to"):
            choices.setdefault(held, "A map that has been removed")
        field: Any = self.fields["leads_to"]
        field.choices = list(choices.items())
        if len(choices) == 1:
            del self.fields["leads_to"]


class EditPinForm(PinForm, EditForm):
    together = ("x", "y")

    def arguments(self) -> dict[str, Any]:
        # Send only changed fields. An untouched picker's name may now belong to another page.
        sent = {*self.changed_data, "version"}
        return {name: value for name, value in super().arguments().items() if name in sent}
