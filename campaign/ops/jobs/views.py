from collections.abc import Iterator

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.http import require_POST, require_safe

from campaign.core.campaigns.models import Campaign
from campaign.core.jobs import queue
from campaign.core.jobs.services import trouble_with, workers_are_running
from campaign.core.rows.prepared import prepared
from campaign.web.access import Context, SeatRequest, at, gm_page, gm_shows
from campaign.web.actions import stay
from campaign.web.plugs import SHORTCUTS, LooseEnd, Opens, Shortcut, finds_loose_ends

SHORTCUTS.add(Shortcut("Background work", "jobs", "jobs", opens=Opens.SCREEN))

_waiting = prepared(queue.waiting)


@require_safe
def health(request: HttpRequest) -> JsonResponse:
    """Ready means that pages work. They do not need the workers, whose jobs can wait."""
    try:
        return JsonResponse({"ready": True, "workers": workers_are_running()})
    except OperationalError:
        return JsonResponse({"ready": False}, status=503)


@gm_shows("gm/ops/jobs/index.html")
def jobs(request: SeatRequest) -> Context:
    waiting = _waiting(request.campaign)
    labelled = [(queue.JOB_KINDS[job.kind].label, job) for job in waiting]
    return {"jobs": labelled, "trouble": trouble_with(waiting)}


@gm_page()
@require_POST
def retry(request: SeatRequest) -> HttpResponse:
    queue.retry(request.campaign)
    return stay(request)


@finds_loose_ends()
def stuck(campaign: Campaign) -> Iterator[LooseEnd]:
    trouble = trouble_with(_waiting(campaign))
    if trouble.stopped:
        yield LooseEnd("Background work has stopped, and jobs are waiting", at(campaign, "jobs"))
    if trouble.failed:
        yield LooseEnd(f"{trouble.failed} failed", at(campaign, "jobs"))


gm_urls = [path("jobs/", jobs, name="jobs"), path("jobs/retry/", retry, name="retry-jobs")]
site_urls = [path("healthz", health, name="health")]
