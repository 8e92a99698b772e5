from datetime import datetime
from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.paging import Paged, microseconds, one_row
from campaign.api.parsing import parse
from campaign.api.signatures import serializer_for
from campaign.world.showing.models import ScreenLink
from campaign.world.showing.screen import links


class ScreenLinkRow(TypedDict):
    id: str
    name: str
    created_at: datetime


class NewScreenLink(ScreenLinkRow):
    url: str


class ScreenLinks(Paged, CampaignEndpoint):
    """The links that open the table screen. A link's address is returned only when it is made."""

    idempotent = False
    body = serializer_for(links.create_link, "ScreenLinkBody")
    responses = {"POST": {201: NewScreenLink}}
    shape = ScreenLinkRow
    position = "made"

    def rows(self, **filters: Any) -> QuerySet[ScreenLink]:
        return links.links_of(self.campaign).annotate(made=microseconds("created_at"))

    def post(self, request: Request, campaign: str) -> Response:
        link, secret = links.create_link(self.seat, **parse(self.body, request.data))
        row = one_row(self.rows().filter(id=link.id), self.columns)
        return Response({**row, "url": links.address_of(request, secret)}, 201)


class RevokeScreenLink(CampaignEndpoint):
    """Revoke a link. Any screen that it opened goes blank."""

    idempotent = False
    responses = {"DELETE": {204: None}}

    def delete(self, request: Request, campaign: str, link: str) -> Response:
        links.revoke_link(self.campaign, link)
        return Response(status=204)


campaign_urls = [
    path("screen-links/", ScreenLinks.as_view(), name="screen-links"),
    path("screen-links/<key:link>/", RevokeScreenLink.as_view(), name="screen-link"),
]
