from typing import Any, NotRequired, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Written
from campaign.api.paging import Paged, microseconds
from campaign.api.parsing import OneOf, StrictSerializer, parse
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


class NewCampaignBody(StrictSerializer):
    name = serializers.CharField()
    games = serializers.ListField(child=OneOf(Game), required=False, max_length=100)


class CampaignEditBody(NewCampaignBody):
    name = serializers.CharField(required=False)
    version = serializers.IntegerField(required=False)


def described(campaign: Campaign, role: str) -> dict[str, Any]:
    known = {"id": campaign.id, "name": campaign.name, "games": campaign.games, "role": role}
    return {**known, "version": campaign.version} if role == Role.GM else known


class Campaigns(Paged):
    """The caller's campaigns, oldest first. Whoever makes one is its GM."""

    idempotent = True
    body = NewCampaignBody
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

    def answers(self, method: str) -> dict[int, Any]:
        return {201: CampaignDetail} if method == "POST" else super().answers(method)


class Settings(CampaignEndpoint):
    """The campaign's name and games. Only a GM gets `version`, or can change them."""

    for_players = True
    body = CampaignEditBody

    def get(self, request: Request, campaign: str) -> Response:
        self.parsed_query()
        return Response(described(self.campaign, self.seat.role))

    def patch(self, request: Request, campaign: str) -> Response:
        entry = services.edit_campaign(self.actor, **parse(self.body, request.data))
        self.campaign.refresh_from_db()
        return Response({**described(self.campaign, self.seat.role), "entry": entry.key})

    def answers(self, method: str) -> dict[int, Any]:
        return {200: CampaignDetail if method == "GET" else (CampaignDetail, Written)}


site_urls = [path("campaigns/", Campaigns.as_view(), name="campaigns")]
campaign_urls = [path("", Settings.as_view(), name="campaign")]
