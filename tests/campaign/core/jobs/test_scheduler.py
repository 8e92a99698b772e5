from datetime import timedelta

import pytest
import time_machine

from campaign.core.celery import app
from campaign.core.jobs import scheduler, tasks
from campaign.core.jobs.models import Heartbeat
from tests.installation import eventually


@pytest.fixture
def beat(db, monkeypatch):
    """`beat.after(seconds)` lets them pass, and gives the names of the tasks that it then sends."""
    app.control.purge()
    steady, clock, sent = scheduler.MonotonicScheduler(app), [0], []
    monkeypatch.setattr(scheduler, "monotonic", lambda: clock[0])
    send = steady.apply_entry
    steady.apply_entry = lambda entry, **how: (sent.append(entry.name), send(entry, **how))

    def after(seconds):
        clock[0] += seconds
        sent.clear()
        steady.tick()
        return set(sent)

    steady.after = after
    yield steady
    steady.close()
    app.control.purge()


def test_each_task_is_sent_at_the_start_and_then_at_its_interval_whatever_the_clock_says(beat):
    assert {tasks.tidy.name, tasks.sweep.name} <= beat.after(0)
    with time_machine.travel(timedelta(hours=-1)):
        assert beat.after(4) == set()
        assert {tasks.tidy.name, tasks.sweep.name} & beat.after(1) == {tasks.sweep.name}


def test_a_worker_that_was_down_finds_a_short_backlog_and_misses_no_daily_task(beat):
    for _ in range(100):
        beat.after(5)
    assert beat.after(24 * 60 * 60) == set()
    assert app.control.purge() < scheduler.LONGEST_BACKLOG + len(beat.schedule)
    assert tasks.tidy.name in beat.after(5)


def test_a_worker_runs_what_beat_sends_though_beats_clock_is_behind(worker, beat):
    with time_machine.travel(timedelta(minutes=-10)):
        beat.after(0)
    eventually(Heartbeat.objects.exists)
