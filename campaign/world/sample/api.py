from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import Endpoint
from campaign.api.parsing import parse
from campaign.api.signatures import serializer_for
from campaign.core.campaigns.models import Role
from campaign.people.campaigns.api import CampaignDetail, described
from campaign.world.sample.services import open_sample


class Sample(Endpoint):
    """Give the caller a copy of the sample campaign, as its GM."""

    body = serializer_for(open_sample, "SampleBody")
    responses = {"POST": {201: CampaignDetail}}
    idempotent = True

    def post(self, request: Request) -> Response:
        campaign = open_sample(self.user, self.request_key, **parse(self.body, request.data))
        return Response(described(campaign, Role.GM), 201)


site_urls = [path("campaigns/sample/", Sample.as_view(), name="sample")]
