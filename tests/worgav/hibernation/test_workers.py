"""Whatever befalls the workers or the broker, each tick that is due happens exactly once."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from campaign.core.celery import app
from campaign.ops.servers.children import Child
from tests.installation import eventually
from tests.servers import waits_for_a_lock
from tests.table import furnished
from tests.worgav.conftest import enlisted
from tests.worgav.hibernation.outpost import garrisoned, journalled_ticks, pass_time, raid, status
from worgav.hibernation.models import Account, Vigil
from worgav.hibernation.tasks import tick_domains
from worgav.hibernation.ticking import sweep


@pytest.fixture
def outpost(worker):
    """Both of its domains are due, and one of them will have something to write."""
    table = garrisoned(enlisted(furnished()))
    raid(table)
    pass_time(hours=1)
    return table


def assert_ticked_once():
    eventually(lambda: tick_domains.delay() and not Vigil.objects.filter(ticks=0).exists())
    # Whatever is still on its way to a worker must find nothing to do, as this does.
    sweep()
    assert list(Vigil.objects.values_list("ticks", flat=True)) == [1, 1]
    assert journalled_ticks() == Account.objects.filter(number=1).count() == 1


def test_two_workers_share_the_ticks_and_repeat_none(outpost, worker):
    with Child("Another", worker.command, stop_signal=signal.SIGKILL, **worker.options) as other:
        other.process.send_signal(signal.SIGSTOP)
        with transaction.atomic():
            # The first worker is frozen in the middle of one campaign, so the rest is the other's.
            list(Vigil.objects.select_for_update())
            tick_domains.delay()
            eventually(waits_for_a_lock)
            worker.process.send_signal(signal.SIGSTOP)
        other.process.send_signal(signal.SIGCONT)
        second = garrisoned(enlisted(furnished()))
        raid(second)
        eventually(lambda: tick_domains.delay() and status(second) == (True, 1))
        assert status(outpost) == (True, 0)
        worker.process.send_signal(signal.SIGCONT)
        eventually(lambda: tick_domains.delay() and status(outpost) == (True, 1))
    sweep()
    assert (status(outpost), status(second), journalled_ticks()) == ((True, 1), (True, 1), 2)


def test_a_worker_killed_in_the_middle_of_a_tick_leaves_it_to_the_next(outpost, worker):
    with transaction.atomic():
        # The worker writes the raid and its entry, and is held at the counter until it is killed.
        list(Vigil.objects.select_for_update())
        tick_domains.delay()
        eventually(waits_for_a_lock)
        os.kill(worker.process.pid, signal.SIGKILL)
        worker.stop()
    assert (status(outpost), journalled_ticks()) == ((True, 0), 0)
    worker.start()
    assert_ticked_once()


def test_a_flushed_broker_and_a_days_downtime_give_one_tick_and_no_backlog(outpost, worker):
    worker.stop()
    tick_domains.delay()
    assert app.control.purge() > 0
    pass_time(days=1)
    worker.start()
    assert_ticked_once()


def test_a_player_who_comes_back_during_a_tick_stops_it(outpost):
    def come_back():
        try:
            return outpost.player.web.get(outpost.url("play-me"))
        finally:
            connection.close()

    assert all([outpost.gm.api, outpost.player.web])
    with ThreadPoolExecutor() as browser, transaction.atomic():
        # The worker has rolled the raid, and is held as it writes the account of it.
        connection.cursor().execute(f"LOCK TABLE {Account._meta.db_table} IN SHARE MODE")
        tick_domains.delay()
        eventually(waits_for_a_lock)
        page = browser.submit(come_back)
        eventually(lambda: status(outpost) == (False, 0))
    assert "Kestrel is awake" in page.result().text
    eventually(lambda: tick_domains.delay() and status(outpost, outpost.heron) == (True, 1))
    assert (status(outpost), journalled_ticks()) == ((False, 0), 0)
    assert len(outpost.gm.api.rows("raids/")) == 1
