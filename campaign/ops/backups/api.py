from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint
from campaign.ops.backups import status


class Backups(CampaignEndpoint):
    """When the whole server was last backed up, and what is wrong with its backups, if anything."""

    shape = status.BackupStatus

    def get(self, request: Request, campaign: str) -> Response:
        self.parsed_query()
        return Response(status.current())


campaign_urls = [path("backups/", Backups.as_view(), name="backups")]
