from django import forms

from campaign.web.forms import CampaignForm
from campaign.web.pickers import ManyPicker, Picker
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location


class PlaceForm(CampaignForm):
    location = Picker(Location, label="Move to")
    keep = forms.BooleanField(label="Those here come along", required=False)


class ArrivalForm(CampaignForm):
    cast = ManyPicker(CastMember, label="Bring in")


class PresenceForm(CampaignForm):
    """Behind a button: each list is of keys, with spaces between."""

    cast = forms.CharField(required=False, max_length=1_000)
    characters = forms.CharField(required=False, max_length=1_000)
    present = forms.BooleanField(required=False)

    def clean_cast(self) -> list[str]:
        return str(self.cleaned_data["cast"]).split()

    def clean_characters(self) -> list[str]:
        return str(self.cleaned_data["characters"]).split()
