from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import Key, OneOf, StrictSerializer
from campaign.core.rows.models import LINE_LENGTH
from rules.worgav import hosts as rule
from worgav.champions.api import Editing, Versioned
from worgav.life.guardians.endpoints import OfChampion, Text, TrialBody
from worgav.life.hosts import player, services
from worgav.life.hosts.clones import lose_clone, ship_clone, store_clones


class HostEdit(Versioned):
    body = OneOf(rule.Body, required=False)
    name = Text()
    age = serializers.IntegerField(required=False, allow_null=True)
    ceiling = serializers.DecimalField(5, 2, required=False)
    condition = Text(2 * LINE_LENGTH)


class OneHost(OfChampion, Editing):
    """Where the Guardian lives, and what its mascot carries. PATCH writes only what it names."""

    project = player.hosts
    shape = player.KnownHost | None
    edit = services.edit_host
    body = HostEdit


class LeaveBody(TrialBody):
    way = OneOf(rule.Parting, required=False)
    skill = Key(required=False)


class Leave(ActionEndpoint):
    service = services.leave_host
    body = LeaveBody


class TakeBody(TrialBody):
    body = OneOf(rule.Body)
    clone = Key(required=False)
    name = Text()
    age = serializers.IntegerField(required=False)
    price = serializers.IntegerField(required=False)
    insanity = serializers.IntegerField(required=False)
    doomed = serializers.BooleanField(required=False)


class Take(ActionEndpoint):
    service = services.take_host
    body = TakeBody


class RestBody(StrictSerializer):
    hours = serializers.IntegerField(required=False)


class Rest(ActionEndpoint):
    service = services.rest
    body = RestBody


class MemoriesBody(StrictSerializer):
    kinds = serializers.DictField(child=OneOf(rule.Memory))


class Prospects(OfChampion):
    """What would become of each skill if the host died."""

    for_players = True
    project = player.prospects
    shape = list[player.Prospect]


class Memories(Prospects, ActionEndpoint):
    """The same prospects, which the GM changes by marking skills."""

    service = services.mark_memories
    body = MemoriesBody


class StoreBody(StrictSerializer):
    city = Text()
    count = serializers.IntegerField(required=False)
    faces = Text(LINE_LENGTH, help_text="A tape for the age of each, such as `4 P3`.")


class Clones(OfChampion, ActionEndpoint):
    """A Champion's clones."""

    project = player.clones
    shape = list[player.KnownClone]
    service = store_clones
    body = StoreBody


class CloneBody(StrictSerializer):
    clone = Key()


class ShipBody(CloneBody):
    city = Text()
    waived = serializers.BooleanField(required=False)


class Ship(ActionEndpoint):
    service = ship_clone
    body = ShipBody


class Lose(ActionEndpoint):
    service = lose_clone
    body = CloneBody


OF = "champions/<key:character>"
campaign_urls = [
    path(f"{OF}/host/", OneHost.as_view(), name="host"),
    *action_paths(f"{OF}/host/leave/", Leave, "host-leave"),
    *action_paths(f"{OF}/host/take/", Take, "host-take"),
    path(f"{OF}/host/rest/", Rest.as_view(), name="host-rest"),
    path(f"{OF}/host/prospects/", Prospects.as_view(), name="host-prospects"),
    path(f"{OF}/memories/", Memories.as_view(), name="memories"),
    *action_paths(f"{OF}/clones/", Clones, "clones"),
    *action_paths(f"{OF}/clones/ship/", Ship, "clone-ship"),
    path(f"{OF}/clones/lose/", Lose.as_view(), name="clone-lose"),
]
