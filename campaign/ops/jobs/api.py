from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.paging import Paged
from campaign.api.parsing import parse
from campaign.api.shapes import row_shape
from campaign.core.jobs import queue
from campaign.core.jobs.models import Job


class Jobs(Paged, CampaignEndpoint):
    """Background work that is not yet done. `/healthz` says whether the workers are running."""

    shape = row_shape(Job, without=["occasion", "done_at"])
    position = "id"

    def rows(self, **_: Any) -> QuerySet[Job]:
        return queue.waiting(self.campaign)


class Retried(TypedDict):
    retried: int


class Retry(CampaignEndpoint):
    """Retry the failed jobs now, without waiting for their next attempt."""

    shape = Retried
    idempotent = False

    def post(self, request: Request, campaign: str) -> Response:
        parse(self.body, request.data)
        return Response({"retried": queue.retry(self.campaign)})


campaign_urls = [
    path("jobs/", Jobs.as_view(), name="jobs"),
    path("jobs/retry/", Retry.as_view(), name="retry-jobs"),
]
