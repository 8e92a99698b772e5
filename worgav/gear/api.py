from django.urls import path
from rest_framework import serializers

from campaign.api.calls import ActionCall, with_preview
from campaign.api.parsing import Body, Key, OneOf
from rules.worgav.gear import Legality, Variant
from worgav.champions.api import Editing, Versioned
from worgav.gear import services
from worgav.gear.player import KnownItem, gear
from worgav.guardians.calls import OfChampion, Text


class GearBody(Body):
    name = Text(required=True)
    price = serializers.IntegerField()
    quantity = serializers.IntegerField(required=False)


class Gear(OfChampion, ActionCall):
    """A Champion's gear and augmentations."""

    project = gear
    shape = list[KnownItem]
    service = services.buy_gear
    body = GearBody


class AugmentationBody(Body):
    number = serializers.IntegerField()
    variant = OneOf(Variant, required=False)
    name = Text()
    price = serializers.IntegerField(required=False)
    granted = serializers.BooleanField(required=False)


class Augmentations(ActionCall):
    service = services.fit_augmentation
    body = AugmentationBody


class ItemEdit(Versioned):
    name = Text()
    quantity = serializers.IntegerField(required=False)


class OneItem(Editing):
    """Correct an item's name or quantity. No credits move."""

    edit = services.edit_item
    body = ItemEdit


class DropBody(Body):
    item = Key()


class Drop(ActionCall):
    service = services.drop_item
    body = DropBody


class ScanBody(Body):
    allows = OneOf(Legality)
    military = serializers.BooleanField(required=False)


class Scan(ActionCall):
    service = services.scan
    body = ScanBody


campaign_urls = [
    *with_preview("champions/<key:character>/gear/", Gear, "gear"),
    *with_preview("champions/<key:character>/augmentations/", Augmentations, "augmentations"),
    path("champions/<key:character>/gear/drop/", Drop.as_view(), name="gear-drop"),
    path("champions/<key:character>/gear/<key:item>/", OneItem.as_view(), name="gear-item"),
    *with_preview("champions/<key:character>/scan/", Scan, "scan"),
]
