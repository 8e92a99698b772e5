from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import Key, OneOf, StrictSerializer
from rules.worgav.gear import Legality, Variant
from worgav.champions.api import Editing, Versioned
from worgav.life.gear import services
from worgav.life.gear.player import KnownItem, gear
from worgav.life.guardians.endpoints import OfChampion, Text


class GearBody(StrictSerializer):
    name = Text(required=True)
    price = serializers.IntegerField()
    quantity = serializers.IntegerField(required=False)


class Gear(OfChampion, ActionEndpoint):
    """A Champion's gear and augmentations."""

    project = gear
    shape = list[KnownItem]
    service = services.buy_gear
    body = GearBody


class AugmentationBody(StrictSerializer):
    number = serializers.IntegerField()
    variant = OneOf(Variant, required=False)
    name = Text()
    price = serializers.IntegerField(required=False)
    granted = serializers.BooleanField(required=False)


class Augmentations(ActionEndpoint):
    service = services.fit_augmentation
    body = AugmentationBody


class ItemEdit(Versioned):
    name = Text()
    quantity = serializers.IntegerField(required=False)


class OneItem(Editing):
    """Correct an item's name or quantity. No credits move."""

    edit = services.edit_item
    body = ItemEdit


class DropBody(StrictSerializer):
    item = Key()


class Drop(ActionEndpoint):
    service = services.drop_item
    body = DropBody


class ScanBody(StrictSerializer):
    allows = OneOf(Legality)
    military = serializers.BooleanField(required=False)


class Scan(ActionEndpoint):
    service = services.scan
    body = ScanBody


campaign_urls = [
    *action_paths("champions/<key:character>/gear/", Gear, "gear"),
    *action_paths("champions/<key:character>/augmentations/", Augmentations, "augmentations"),
    path("champions/<key:character>/gear/drop/", Drop.as_view(), name="gear-drop"),
    path("champions/<key:character>/gear/<key:item>/", OneItem.as_view(), name="gear-item"),
    *action_paths("champions/<key:character>/scan/", Scan, "scan"),
]
