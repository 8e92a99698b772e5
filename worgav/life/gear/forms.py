from django import forms

from campaign.web.forms import CampaignForm, Confirmation, OneOf, WholeNumber
from rules.worgav.gear import AUGMENTATIONS, Legality, Variant, legality
from worgav.champions.forms import ValuesForm
from worgav.life.gear.tables import AUGMENTS, augmentation_name
from worgav.life.guardians.forms import Name, chips


class AskedPrice(WholeNumber):
    def __init__(self) -> None:
        told = "Needed only if no price is listed. The GM sets it."
        super().__init__(label="Price in credits", required=False, help_text=told)


class AugmentForm(CampaignForm):
    number = forms.TypedChoiceField(label="Augmentation", coerce=int)
    variant = OneOf(Variant, initial=Variant.AESTHETIC, widget=chips())
    name = Name("What it is", required=False, help_text="Needed only if the list gives no name.")
    price = AskedPrice()
    granted = Confirmation()

    def build(self) -> None:
        table = AUGMENTS.of(self.campaign)
        self.fields["number"].choices = [  # type: ignore[attr-defined]
            (
                tier.label,
                [(n, augmentation_name(table, n)) for n in AUGMENTATIONS if legality(n) is tier],
            )
            for tier in Legality
        ]


class ItemForm(ValuesForm):
    name = Name("What")
    quantity = WholeNumber(label="How many")


class ScanForm(CampaignForm):
    allows = OneOf(
        Legality,
        label="The most restricted kind that is legal here",
        initial=Legality.LICENSED,
        widget=chips(),
    )
    military = forms.BooleanField(label="Military variants are legal here", required=False)
