"""Whatever befalls the worker or the broker, ending an act gives exactly one review."""

import os
import signal
import socket
import threading

import pytest
from django.db import transaction

from campaign.core.celery import app
from campaign.core.jobs import queue
from campaign.core.jobs.models import Job
from campaign.core.jobs.tasks import sweep
from campaign.core.journal.actions import lock
from campaign.core.journal.models import Entry
from standing.reputation.review.models import Item, Review
from standing.reputation.services import record_event
from tests.installation import eventually
from tests.servers import waits_for_a_lock
from tests.table import furnished


def end_an_act():
    table = furnished()
    saved = {"character": table.mara, "target": table.ferrymen, "save_for_act_end": True}
    record_event(table.gm.actor, effect="helped", **saved)
    assert table.gm.api.post("acts/current/end/").status_code == 202
    return table


def wakings():
    return [thread for thread in threading.enumerate() if thread.name == "wake"]


def assert_one_review(beat=lambda: None):
    eventually(lambda: beat() or not Job.objects.filter(done_at=None).exists())
    assert (Review.objects.get().status, Item.objects.count()) == ("draft", 1)
    assert Entry.objects.filter(kind="review.prepare").count() == 1


def test_ending_an_act_wakes_a_worker_with_no_beat(worker):
    end_an_act()
    assert_one_review()


def test_many_deliveries_at_once_give_one_review(worker):
    worker.stop()
    end_an_act()
    for _ in range(8):
        sweep.delay()
    worker.start()
    assert_one_review()


def test_a_flushed_broker_loses_nothing(worker):
    worker.stop()
    end_an_act()
    eventually(lambda: not wakings())
    assert app.control.purge() > 0
    worker.start()
    sweep.delay()
    assert_one_review()


def test_a_worker_killed_in_the_middle_leaves_the_job_to_the_next(worker):
    worker.stop()
    table = end_an_act()
    with transaction.atomic():
        # The worker claims the job, and is held at the campaign's lock until it is killed.
        lock(table.campaign.id)
        worker.start()
        eventually(waits_for_a_lock)
        os.kill(worker.process.pid, signal.SIGKILL)
        worker.stop()
    assert (Review.objects.get().status, Job.objects.get().attempts) == ("preparing", 1)
    worker.start()
    assert_one_review(beat=queue.wake)
    assert Job.objects.get().attempts == 2


@pytest.mark.full
def test_a_broker_that_never_answers_neither_fails_nor_holds_the_request(
    transactional_db, monkeypatch
):
    answered, connect = threading.Event(), app.connection_for_write
    with socket.create_server(("127.0.0.1", 0)) as silent:

        def to_the_silent_one(**options):
            # It would never return, were the request waiting on it.
            assert answered.wait(60)
            return connect(f"redis://127.0.0.1:{silent.getsockname()[1]}", **options)

        monkeypatch.setattr(app, "connection_for_write", to_the_silent_one)
        end_an_act()
        assert wakings()
        answered.set()
        eventually(lambda: not wakings())
    sweep()
    assert_one_review()
