from django.http import FileResponse, HttpResponse
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.files import File, GivesFile, TakesFile, Upload
from campaign.api.parsing import StrictSerializer, parse
from campaign.core.campaigns.models import Role
from campaign.people.campaigns.api import CampaignDetail, described
from campaign.transfer.exports import exporting, files, keepsake, services


class RestoreBody(StrictSerializer):
    file = Upload()


class Export(GivesFile, CampaignEndpoint):
    """The whole campaign as a zip, with its journal, pictures and secrets, and no credentials."""

    shape = File((files.MEDIA_TYPE,))

    def get(self, request: Request, campaign: str) -> FileResponse:
        self.parsed_query()
        return exporting.download(self.campaign)


class Restore(TakesFile):
    """Make a new campaign from an export. The caller is its GM and its only member."""

    idempotent = True
    body = RestoreBody
    responses = {"POST": {201: CampaignDetail}}

    def post(self, request: Request) -> Response:
        campaign = services.restore(self.user, self.request_key, **parse(self.body, request.data))
        return Response(described(campaign, Role.GM), 201)


class WhatIKnow(GivesFile, CampaignEndpoint):
    """All that the caller's characters know, as one web page to keep."""

    for_players = True
    shape = File(("text/html",))

    def get(self, request: Request, campaign: str) -> HttpResponse:
        self.parsed_query()
        return keepsake.download(self.seat)


site_urls = [path("campaigns/restore/", Restore.as_view(), name="restore")]
campaign_urls = [
    path("export/", Export.as_view(), name="export"),
    path("me/download/", WhatIKnow.as_view(), name="what-i-know"),
]
