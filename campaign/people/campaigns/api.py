from typing import Any, NotRequired, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import Lookup, Written
from campaign.api.paging import Paged, microseconds
from campaign.api.parsing import parse
from campaign.api.signatures import serializer_for
from campaign.core.campaigns.models import Campaign, Game, Role, Seat
from campaign.core.campaigns.seating import seats_of
from campaign.people.campaigns import services


class CampaignSummary(TypedDict):
    id: str
    name: str
    games: list[Game]
    role: Role


class CampaignDetail(CampaignSummary):
    version: NotRequired[int]


def described(campaign: Campaign, role: str) -> dict[str, Any]:
    known = {"id": campaign.id, "name": campaign.name, "games": campaign.games, "role": role}
    return {**known, "version": campaign.version} if role == Role.GM else known


class Campaigns(Paged):
    """The caller's campaigns, oldest first. Whoever makes one is its GM."""

    idempotent = True
    body = serializer_for(services.open_campaign, "NewCampaignBody")
    responses = {"POST": {201: CampaignDetail}}
    shape = CampaignSummary
    position = "begun"
    computed = {"id": "campaign", "name": "campaign__name", "games": "campaign__games"}

    def rows(self, **filters: Any) -> QuerySet[Seat]:
        seats = seats_of(self.user).annotate(begun=microseconds("campaign__created_at"))
        only = self.token.campaign_id
        return seats.filter(campaign=only) if only else seats

    def post(self, request: Request) -> Response:
        values = parse(self.body, request.data)
        campaign = services.open_campaign(self.user, self.request_key, **values)
        return Response(described(campaign, Role.GM), 201)


class Settings(Lookup):
    """The campaign's name and games. Only a GM gets `version`, or can change them."""

    for_players = True
    shape = CampaignDetail
    body = serializer_for(services.edit_campaign.service, "CampaignEditBody")
    responses = {"PATCH": {200: (CampaignDetail, Written)}}

    def look_up(self) -> dict[str, Any]:
        return described(self.campaign, self.seat.role)

    def patch(self, request: Request, campaign: str) -> Response:
        entry = services.edit_campaign(self.actor, **parse(self.body, request.data))
        self.campaign.refresh_from_db()
        return Response({**described(self.campaign, self.seat.role), "entry": entry.key})


site_urls = [path("campaigns/", Campaigns.as_view(), name="campaigns")]
campaign_urls = [path("", Settings.as_view(), name="campaign")]
