from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint
from campaign.api.parsing import Key, StrictSerializer
from worgav.life.guardians.endpoints import OfChampion, Text
from worgav.life.peculiarities import services
from worgav.life.peculiarities.player import KnownPeculiarity, peculiarities


class PeculiarityBody(StrictSerializer):
    face = serializers.IntegerField(required=False)
    number = serializers.IntegerField(required=False)
    cause = Text()


class Peculiarities(OfChampion, ActionEndpoint):
    """A Champion's peculiarities, with any that are still to be rolled."""

    project = peculiarities
    shape = list[KnownPeculiarity]
    service = services.gain_peculiarity
    body = PeculiarityBody


class RemovalBody(StrictSerializer):
    peculiarity = Key()


class Removal(ActionEndpoint):
    service = services.remove_peculiarity
    body = RemovalBody


campaign_urls = [
    path("champions/<key:character>/peculiarities/", Peculiarities.as_view(), name="peculiarities"),
    path(
        "champions/<key:character>/peculiarities/remove/",
        Removal.as_view(),
        name="peculiarity-remove",
    ),
]
