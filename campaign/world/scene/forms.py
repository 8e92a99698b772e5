from collections.abc import Sequence
from typing import Any

from django import forms

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.queries import the_party
from campaign.core.rows import names
from campaign.web.forms import CampaignForm, Ticked
from campaign.web.pickers import ManyPicker
from campaign.web.signatures import form_for
from campaign.world.cast.models import CastMember
from campaign.world.cast.queries import cast
from campaign.world.scene import queries, services

MOST_OFFERED = 20

PlaceForm = form_for(services.set_scene, "cast")


class ArrivalPicker(ManyPicker):
    """With `makes_up`, each name that nobody has goes into `new` instead of being refused."""

    makes_up = False
    new: Sequence[str] = ()

    def bind(self, campaign: Campaign) -> None:
        super().bind(campaign)
        self.widget.suggestions_url += "make_up=on"

    def keys(self, texts: Sequence[str]) -> list[str]:
        if self.makes_up and not any("\0" in text for text in texts):
            typed = {names.fold(text): text for text in texts}
            held = cast(self.campaign).filter(folded__in=typed).values_list("folded", flat=True)
            texts = [typed.pop(name) for name in held]
            self.new = list(typed.values())
        return super().keys(texts)


class ArrivalForm(CampaignForm):
    fields_of = {"newcomers": "cast"}

    def build(self) -> None:
        self.picker = ArrivalPicker(CastMember, offer=False, label="Bring in", required=False)
        self.picker.makes_up = "make_up" in self.data
        self.fields["cast"] = self.picker
        here = queries.characters_present(self.campaign)
        away = [each for each in the_party(self.campaign) if each not in here]
        local = queries.usually_here(queries.current_scene(self.campaign))[:MOST_OFFERED]
        offers = (("locals", "Usually found here", local), ("characters", "Away", away))
        for name, label, rows in offers:
            if rows or name in self.data:
                field = Ticked({row.key: row.name for row in rows}, label=label, required=False)
                field.initial, field.widget.attrs["class"] = [], "chips"
                self.fields[name] = field

    def arguments(self) -> dict[str, Any]:
        given = self.cleaned_data
        return {
            "cast": [*given["cast"], *given.get("locals", [])],
            "characters": given.get("characters", []),
            "newcomers": self.picker.new,
        }


class PresenceForm(CampaignForm):
    """What a button posts. Each list is a string of keys, separated by spaces."""

    cast = forms.CharField(required=False, max_length=1_000)
    characters = forms.CharField(required=False, max_length=1_000)
    present = forms.BooleanField(required=False)

    def clean_cast(self) -> list[str]:
        return str(self.cleaned_data["cast"]).split()

    def clean_characters(self) -> list[str]:
        return str(self.cleaned_data["characters"]).split()
