from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import OneOf, StrictSerializer
from campaign.core.rows.models import LINE_LENGTH, NAME_LENGTH
from rules.worgav import hosts as rule
from worgav.champions.endpoints import Editing, OfChampion
from worgav.life.hosts import player, services
from worgav.life.hosts.clones import lose_clone, ship_clone, store_clones


class HostEdit(StrictSerializer):
    body = OneOf(rule.Body, required=False)
    name = serializers.CharField(max_length=NAME_LENGTH, required=False, allow_blank=True)
    age = serializers.IntegerField(required=False, allow_null=True)
    ceiling = serializers.DecimalField(5, 2, required=False)
    condition = serializers.CharField(max_length=2 * LINE_LENGTH, required=False, allow_blank=True)
    version = serializers.IntegerField(required=False)


class OneHost(OfChampion, Editing):
    """Where the Guardian lives, and what its mascot carries. PATCH changes only what it names."""

    project = player.hosts
    edit = services.edit_host
    body = HostEdit


class MemoriesBody(StrictSerializer):
    kinds = serializers.DictField(child=OneOf(rule.Memory))


class Prospects(OfChampion):
    """What would become of each skill if the host died."""

    for_players = True
    project = player.prospects


class Memories(Prospects, ActionEndpoint):
    """What would become of each skill. The GM changes that by marking its kind of memory."""

    service = services.mark_memories
    body = MemoriesBody


class Clones(OfChampion, ActionEndpoint):
    """A Champion's clones."""

    project = player.clones
    service = store_clones


OF = "champions/<key:character>"
campaign_urls = [
    path(f"{OF}/host/", OneHost.as_view(), name="host"),
    *action_paths(f"{OF}/host/leave/", services.leave_host, "host-leave"),
    *action_paths(f"{OF}/host/take/", services.take_host, "host-take"),
    *action_paths(f"{OF}/host/rest/", services.rest, "host-rest", preview=False),
    path(f"{OF}/host/prospects/", Prospects.as_view(), name="host-prospects"),
    path(f"{OF}/memories/", Memories.as_view(), name="memories"),
    *action_paths(f"{OF}/clones/", Clones, "clones"),
    *action_paths(f"{OF}/clones/ship/", ship_clone, "clone-ship"),
    *action_paths(f"{OF}/clones/lose/", lose_clone, "clone-lose", preview=False),
]
