from typing import TypedDict

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Lookup
from campaign.api.parsing import parse
from campaign.api.signatures import serializer_for
from campaign.core.campaigns.models import Game
from worgav.hibernation.presence import services
from worgav.hibernation.presence.queries import Attendance, attendance


class Attendances(TypedDict):
    results: list[Attendance]
    next: str | None


class Away(TypedDict):
    away: bool


class WhoIsHere(Lookup):
    """Each member, and whether they are here or why not."""

    game = Game.WORGAV

    def look_up(self) -> Attendances:
        return {"results": attendance(self.campaign), "next": None}


class SetAway(CampaignEndpoint):
    """Step away, or come back. Any other write also brings a member back. A GET does not."""

    game = Game.WORGAV
    for_players = True
    idempotent = False
    body = serializer_for(services.set_away, "AwayBody")
    responses = {"POST": {200: Away}}

    def post(self, request: Request, campaign: str) -> Response:
        values = parse(self.body, request.data)
        services.set_away(self.seat, **values)
        return Response({"away": values["away"]})


campaign_urls = [
    path("presence/", WhoIsHere.as_view(), name="presence"),
    path("presence/away/", SetAway.as_view(), name="away"),
]
