import os
import signal
from datetime import timedelta

import time_machine
from django.contrib.sessions.models import Session
from django.utils import timezone

from campaign.core.jobs import tasks
from campaign.core.jobs.models import Heartbeat
from campaign.core.jobs.services import workers_are_running
from tests.installation import eventually


def test_a_worker_records_the_heartbeat_and_so_does_the_one_after_it_is_killed(worker):
    assert not workers_are_running()
    tasks.heartbeat.delay()
    eventually(workers_are_running)

    os.kill(worker.process.pid, signal.SIGKILL)
    worker.stop()
    Heartbeat.objects.all().delete()
    tasks.heartbeat.delay()
    worker.start()
    eventually(workers_are_running)


def test_the_workers_count_as_stopped_after_half_a_minute_of_silence(db):
    tasks.heartbeat()
    tasks.heartbeat()
    last = Heartbeat.objects.get().at
    with time_machine.travel(last + timedelta(seconds=29), tick=False):
        assert workers_are_running()
    with time_machine.travel(last + timedelta(seconds=30), tick=False):
        assert not workers_are_running()
    with time_machine.travel(last - timedelta(hours=1), tick=False):
        assert not workers_are_running()


def test_the_tidy_removes_expired_sessions_and_no_others(db):
    for key, days in (("expired", -1), ("live", 1)):
        Session.objects.create(pk=key, expire_date=timezone.now() + timedelta(days))
    tasks.tidy()
    assert Session.objects.get().pk == "live"
