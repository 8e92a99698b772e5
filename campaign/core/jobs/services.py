from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from campaign.core.jobs.models import Heartbeat, Job
from campaign.core.jobs.queue import JOB_KINDS

PULSE = timedelta(seconds=5)
# Several pulses, so that a worker that is only restarting raises no alarm.
LONGEST_SILENCE = 6 * PULSE


def record_heartbeat() -> None:
    Heartbeat.objects.update_or_create(pk=1, defaults={"at": timezone.now()})


def workers_are_running() -> bool:
    """Ignores a heartbeat far in the future, which was written before the clock was set back."""
    now = timezone.now()
    return Heartbeat.objects.filter(
        at__gt=now - LONGEST_SILENCE, at__lt=now + LONGEST_SILENCE
    ).exists()


@dataclass(frozen=True)
class Trouble:
    stopped: bool
    # The label of the first job that has failed, if any has.
    failed: str


def trouble_with(waiting: Sequence[Job]) -> Trouble:
    failed = next((JOB_KINDS[job.kind].label for job in waiting if job.failed), "")
    return Trouble(bool(waiting) and not workers_are_running(), failed)
