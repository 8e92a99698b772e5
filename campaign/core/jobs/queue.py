"""Jobs are rows in PostgreSQL. The broker only wakes a worker, so its failure loses no job."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count, takewhile
from threading import Thread

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from campaign.core.campaigns.models import UNDELETED, Campaign
from campaign.core.celery import app
from campaign.core.jobs.models import Job
from campaign.core.journal.actions import Actor
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.outages import Busy, outage

log = logging.getLogger(__name__)

SWEEP = "sweep"
# The wait after a failed or killed attempt. It doubles with each further attempt.
FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=5), timedelta(hours=1)
# How far the clocks of two workers may differ.
LEEWAY = timedelta(seconds=30)


@dataclass(frozen=True)
class JobKind:
    """A kind of job. `run` is given the worker's actor and the subject's key."""

    kind: str
    # Its name in messages, such as "Preparing a review".
    label: str
    run: Callable[[Actor, str], object]

    def queue(self, work: UnitOfWork, subject: str, occasion: str) -> None:
        """Add a job in the action's transaction. Each subject and occasion runs only once."""
        names = {"kind": self.kind, "subject": subject, "occasion": occasion}
        job = Job(campaign=work.campaign, due_at=work.entry.at, **names)
        Job.objects.bulk_create([job], ignore_conflicts=True)
        transaction.on_commit(wake)


JOB_KINDS: dict[str, JobKind] = {}


def register(job_kind: JobKind) -> JobKind:
    JOB_KINDS[job_kind.kind] = job_kind
    return job_kind


def waiting(campaign: Campaign) -> QuerySet[Job]:
    return Job.objects.filter(campaign=campaign, done_at=None).order_by("id")


def run_due(jobs: QuerySet[Job]) -> None:
    """Run each of these jobs that is due, unless another worker has claimed it."""
    unclaimed = jobs.filter(UNDELETED, done_at=None).select_for_update(
        skip_locked=True, of=["self"]
    )
    while job := _attempt(unclaimed):
        try:
            with transaction.atomic():
                # Not `exists`, which drops the `of`: a busy campaign's job would be skipped.
                if unclaimed.filter(id=job.id).first():
                    JOB_KINDS[job.kind].run(Actor(job.campaign_id), job.subject)
                    Job.objects.filter(id=job.id).update(done_at=timezone.now(), failed=False)
        except Exception as error:
            if isinstance(outage(error), Busy):
                log.warning("The job %s found its campaign busy, and will be tried again.", job)
            else:
                log.exception("The job %s failed.", job)
                Job.objects.filter(id=job.id).update(failed=True)


def _pause(attempts: int) -> timedelta:
    """How long a job waits after this many attempts."""
    return min(FIRST_PAUSE * (1 << min(attempts - 1, 20)), LONGEST_PAUSE)


def _due(now: datetime) -> Q:
    """A job due further ahead than its pause also counts: the clock must have been set back."""
    due = Q(attempts=0) | Q(due_at__lte=now) | Q(due_at__gt=now + LONGEST_PAUSE + LEEWAY)
    for attempts in takewhile(lambda each: _pause(each) < LONGEST_PAUSE, count(1)):
        due |= Q(attempts=attempts, due_at__gt=now + _pause(attempts) + LEEWAY)
    return due


@transaction.atomic
def _attempt(unclaimed: QuerySet[Job]) -> Job | None:
    """Claim a job and count the attempt first, so that one that kills its worker is delayed."""
    now = timezone.now()
    job = unclaimed.filter(_due(now)).order_by("due_at").first()
    if job:
        job.attempts += 1
        job.due_at = now + _pause(job.attempts)
        job.save(update_fields=["due_at", "attempts"])
    return job


@transaction.atomic
def retry(campaign: Campaign) -> int:
    """Make the campaign's failed jobs due at once."""
    failed = list(waiting(campaign).filter(failed=True).select_for_update(skip_locked=True))
    transaction.on_commit(wake)
    return Job.objects.filter(id__in=[job.id for job in failed]).update(due_at=timezone.now())


def wake(task: str = SWEEP) -> None:
    """Wake a worker from a thread, so the request never waits. Beat's sweep covers a miss."""
    Thread(target=_send, args=[task], name="wake", daemon=True).start()


def _send(task: str) -> None:
    patience = {"socket_timeout": 2, "socket_connect_timeout": 2, "max_retries": 0}
    try:
        with app.connection_for_write(transport_options=patience) as broker:
            app.send_task(task, connection=broker, retry=False)
    except Exception as error:
        log.warning("No worker could be woken: %s", error)
