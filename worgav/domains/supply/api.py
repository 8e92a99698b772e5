from typing import Any

from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import Key, serializer_of
from rules.worgav.supply import Provision
from worgav.domains.supply import services


def _amounts() -> dict[str, Any]:
    return {provision.value: serializers.IntegerField(required=False) for provision in Provision}


class Draw(ActionEndpoint):
    service = services.draw
    body = serializer_of("Draw", _amounts())


class Allocate(ActionEndpoint):
    service = services.allocate
    body = serializer_of(
        "Allocation", {**_amounts(), "source": Key(required=False, allow_null=True)}
    )


campaign_urls = [
    *action_paths("domains/<key:domain>/hubs/<key:hub>/draws/", Draw, "hub-draw"),
    *action_paths("hubs/<key:hub>/allocations/", Allocate, "hub-allocate"),
]
