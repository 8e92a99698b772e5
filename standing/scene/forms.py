from django import forms

from campaign.web.forms import CampaignForm
from campaign.web.pickers import ManyPicker, Picker
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location


class PlaceForm(CampaignForm):
    location = Picker(Location, label="Move to")
    keep = forms.BooleanField(label="Bring everyone here along", required=False)


class ArrivalForm(CampaignForm):
    cast = ManyPicker(CastMember, label="Bring in")


class PresenceForm(CampaignForm):
    """What a button posts. Each list is a string of keys, separated by spaces."""

    cast = forms.CharField(required=False, max_length=1_000)
    characters = forms.CharField(required=False, max_length=1_000)
    present = forms.BooleanField(required=False)

    def clean_cast(self) -> list[str]:
        return str(self.cleaned_data["cast"]).split()

    def clean_characters(self) -> list[str]:
        return str(self.cleaned_data["characters"]).split()
