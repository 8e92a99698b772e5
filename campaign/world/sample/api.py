from typing import Any

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import Endpoint
from campaign.api.parsing import StrictSerializer, parse
from campaign.core.campaigns.models import Role
from campaign.people.campaigns.api import CampaignDetail, described
from campaign.world.sample.services import open_sample


class WhichSample(StrictSerializer):
    worgav = serializers.BooleanField(default=False, help_text="The Worgav sample instead.")


class Sample(Endpoint):
    """Give the caller a copy of the sample campaign, as its GM."""

    body = WhichSample
    idempotent = True

    def post(self, request: Request) -> Response:
        campaign = open_sample(self.user, self.request_key, **parse(self.body, request.data))
        return Response(described(campaign, Role.GM), 201)

    def answers(self, method: str) -> dict[int, Any]:
        return {201: CampaignDetail}


site_urls = [path("campaigns/sample/", Sample.as_view(), name="sample")]
