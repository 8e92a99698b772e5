from datetime import datetime
from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Endpoint
from campaign.api.paging import Paged, microseconds
from campaign.api.parsing import parse
from campaign.api.signatures import serializer_for
from campaign.core.campaigns.models import Role
from campaign.core.campaigns.seating import deleted_by
from campaign.people.campaigns.api import CampaignDetail, described
from campaign.transfer.deleting import services


class DeletedCampaign(TypedDict):
    id: str
    name: str
    kept_until: datetime


class Delete(CampaignEndpoint):
    """Hide the campaign from everybody. Its main GM can recover it for 30 days."""

    idempotent = False
    body = serializer_for(services.delete_campaign, "DeleteBody")
    responses = {"POST": {204: None}}

    def post(self, request: Request, campaign: str) -> Response:
        services.delete_campaign(self.seat, **parse(self.body, request.data))
        return Response(status=204)


class Deleted(Paged):
    """The campaigns that the caller has deleted and can still recover, earliest first."""

    shape = DeletedCampaign
    position = "ended"
    computed = {"id": "campaign", "name": "campaign__name"}

    def rows(self, **filters: Any) -> QuerySet[Any]:
        seats: QuerySet[Any] = deleted_by(self.user)
        seats = seats.annotate(ended=microseconds("campaign__deleted_at"))
        # A token that is limited to a deleted campaign has lost it too.
        return seats.none() if self.token.campaign_id else seats


class TakeBack(Endpoint):
    """Bring a deleted campaign back, just as it was."""

    shape = CampaignDetail

    def post(self, request: Request, key: str) -> Response:
        parse(self.body, request.data)
        return Response(described(services.take_back(self.user, key), Role.GM))


campaign_urls = [path("delete/", Delete.as_view(), name="delete")]
site_urls = [
    path("campaigns/deleted/", Deleted.as_view(), name="deleted"),
    path("campaigns/deleted/<key:key>/take-back/", TakeBack.as_view(), name="take-back"),
]
