import threading
from datetime import timedelta

import pytest
import time_machine
from django.db import connection, transaction
from django.utils import timezone

from campaign.core.jobs import queue, tasks
from campaign.core.jobs.models import Job
from campaign.core.journal.actions import lock
from campaign.core.journal.models import Entry
from campaign.core.journal.services import undo
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.world.calendar.queries import today
from campaign.world.calendar.services import advance
from tests.installation import eventually
from tests.servers import waits_for_a_lock
from tests.table import Table


@pytest.fixture
def enqueue(monkeypatch):
    """Queues a job that lets a day pass and then, if its subject is "broken", fails."""

    def run(worker, subject):
        advance(worker)
        if subject == "broken":
            raise RuntimeError("It broke.")

    work = queue.JobKind("day", "Passing a day", run)
    monkeypatch.setitem(queue.JOB_KINDS, work.kind, work)

    def add(table, subject):
        act = UnitOfWork(table.campaign, None, preview=False)
        act.entry.at = timezone.now()
        work.queue(act, subject, "once")

    return add


def test_a_job_runs_once_even_if_it_is_undone_and_queued_again(table, enqueue):
    enqueue(table, "sound")
    tasks.sweep()
    tasks.sweep()
    undo(table.gm.actor, entry=Entry.objects.get(kind=advance.kind).key)
    enqueue(table, "sound")
    with time_machine.travel(timedelta(days=1)):
        tasks.sweep()
    assert today(table.campaign).number == 1


def test_a_failing_job_leaves_nothing_holds_up_no_other_and_is_shown(table, enqueue):
    enqueue(table, "broken")
    enqueue(table, "sound")
    with time_machine.travel(timezone.now(), tick=False):
        tasks.sweep()
    assert today(table.campaign).number == 2
    (job,) = table.gm.api.rows("jobs/")
    assert (job["subject"], job["failed"], job["attempts"]) == ("broken", True, 1)
    assert "Passing a day failed" in table.gm.web.get(table.url("table")).text

    assert table.gm.api.post("jobs/retry/").json() == {"retried": 1}
    with time_machine.travel(now := timezone.now(), tick=False):
        tasks.sweep()
    assert queue.waiting(table.campaign).get().due_at == now + 2 * queue.FIRST_PAUSE


def test_loose_ends_says_when_work_waits_and_the_workers_have_stopped(table, enqueue):
    def warned():
        return "Background work has stopped" in table.gm.web.get(table.url("table")).text

    assert not warned()
    enqueue(table, "sound")
    assert warned()
    tasks.heartbeat()
    assert not warned()


def sweep():
    tasks.sweep()
    connection.close()


def test_a_job_waits_for_a_busy_campaign_and_is_not_put_off(transactional_db, enqueue):
    table = Table()
    enqueue(table, "sound")
    other = threading.Thread(target=sweep)
    with transaction.atomic():
        lock(table.campaign.id)
        other.start()
        eventually(lambda: waits_for_a_lock() or not other.is_alive())
    other.join()
    assert not queue.waiting(table.campaign)


def test_a_job_that_another_worker_holds_is_skipped(transactional_db, enqueue):
    table = Table()
    enqueue(table, "held")
    enqueue(table, "free")
    with transaction.atomic():
        Job.objects.select_for_update().get(subject="held")
        other = threading.Thread(target=sweep)
        other.start()
        other.join()
    assert queue.waiting(table.campaign).get().subject == "held"


def test_no_job_waits_out_a_clock_that_was_set_back(table, enqueue):
    enqueue(table, "broken")
    tasks.sweep()
    enqueue(table, "sound")
    with time_machine.travel(timedelta(hours=-1), tick=False):
        tasks.sweep()
    assert [(job.subject, job.attempts) for job in queue.waiting(table.campaign)] == [("broken", 2)]


def test_a_job_that_waits_too_long_for_its_campaign_has_not_failed(transactional_db, enqueue):
    def sweep_impatiently():
        connection.cursor().execute("SET lock_timeout = 50")
        tasks.sweep()
        connection.cursor().execute("RESET lock_timeout")
        connection.close()

    table = Table()
    enqueue(table, "sound")
    with transaction.atomic():
        lock(table.campaign.id)
        other = threading.Thread(target=sweep_impatiently)
        other.start()
        other.join()
    assert [(job.attempts, job.failed) for job in queue.waiting(table.campaign)] == [(1, False)]
    with time_machine.travel(queue.FIRST_PAUSE):
        tasks.sweep()
    assert not queue.waiting(table.campaign)
