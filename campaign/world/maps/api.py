from collections.abc import Iterable
from typing import Any, TypedDict

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Written, action_paths
from campaign.api.paging import ModelPages, Paged, one_row
from campaign.api.parsing import parse
from campaign.api.signatures import serializer_for
from campaign.core.journal.models import Entry
from campaign.world.maps import known, services
from campaign.world.maps.models import MapPin
from campaign.world.pictures.addresses import api_url
from campaign.world.wiki.api import KnownName, named
from campaign.world.wiki.readers import reader_of


class PinRow(TypedDict):
    id: str
    map: str
    subject: str
    leads_to: str | None
    label: str
    x: float
    y: float
    version: int


class PinEndpoint(CampaignEndpoint):
    shape = PinRow

    def row(self, key: str) -> dict[str, Any]:
        return one_row(MapPin.objects.filter(id=self.campaign.id_of(key)), MapPins().columns)

    def written(self, entry: Entry, status: int) -> Response:
        return Response({**self.row(entry.result["id"]), "entry": entry.key}, status)

    def answers(self, method: str) -> dict[int, Any]:
        if method == "GET":
            return {200: self.shape}
        return {201 if method == "POST" else 200: (self.shape, Written)}


class MapPins(PinEndpoint, ModelPages):
    """Pins on maps. One that was given no subject has the subject of its map."""

    model = MapPin
    body = serializer_for(services.add_pin.service, "NewPin")

    def post(self, request: Request, campaign: str) -> Response:
        return self.written(services.add_pin(self.actor, **parse(self.body, request.data)), 201)


class OnePin(PinEndpoint):
    """One pin. Move it, label it, or change where it leads."""

    body = serializer_for(services.edit_pin.service, "PinEdit", without=["key"])

    def get(self, request: Request, campaign: str, key: str) -> Response:
        self.parsed_query()
        return Response(self.row(key))

    def patch(self, request: Request, campaign: str, key: str) -> Response:
        values = parse(self.body, request.data)
        return self.written(services.edit_pin(self.actor, key=key, **values), 200)


class KnownMapRow(TypedDict):
    id: str
    name: str
    subject: KnownName
    url: str
    width: int
    height: int


class KnownPinRow(TypedDict):
    id: str
    name: str
    label: str
    subject: KnownName | None
    leads_to: str | None
    x: float
    y: float


class KnownMapWithPins(KnownMapRow):
    pins: list[KnownPinRow]


class KnownMapEndpoint(CampaignEndpoint):
    for_players = True

    def row(self, each: known.KnownMap) -> KnownMapRow:
        return {
            "id": each.key,
            "name": each.name,
            "subject": named(each.subject),
            "url": api_url(self.request, self.campaign, each.key),
            "width": each.width,
            "height": each.height,
        }


class KnownMaps(Paged, KnownMapEndpoint):
    """Each map that the caller's characters know."""

    shape = KnownMapRow

    def page(self, cursor: int | None, count: int, **filters: Any) -> Iterable[tuple[int, Any]]:
        start, maps = cursor or 0, list(known.known_maps(reader_of(self.seat)).values())
        return enumerate(map(self.row, maps[start:][:count]), start + 1)


class OneKnownMap(KnownMapEndpoint):
    """One map, with the pins that the caller's characters know."""

    shape = KnownMapWithPins

    def get(self, request: Request, campaign: str, picture: str) -> Response:
        self.parsed_query()
        shown, pins = known.map_with_pins(reader_of(self.seat), picture)
        return Response({**self.row(shown), "pins": [_pin(pin) for pin in pins]})


def _pin(pin: known.KnownPin) -> KnownPinRow:
    return {
        "id": pin.key,
        "name": pin.name,
        "label": pin.label,
        "subject": None if pin.bare else named(pin.subject),
        "leads_to": pin.leads_to.key if pin.leads_to else None,
        "x": pin.x,
        "y": pin.y,
    }


campaign_urls = [
    *action_paths("maps/", services.use_as_map, "use-as-map"),
    path("pins/", MapPins.as_view(), name="map-pins"),
    path("pins/<key:key>/", OnePin.as_view(), name="map-pin"),
    *action_paths("pins/<key:key>/remove/", services.remove_pin, "remove-pin"),
    path("me/maps/", KnownMaps.as_view(), name="known-maps"),
    path("me/maps/<key:picture>/", OneKnownMap.as_view(), name="known-map"),
]
