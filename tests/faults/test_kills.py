"""`kill -9` of each program, in the middle of a stream of writes."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from campaign.ops.servers.children import Child
from tests.faults.harm import kill, under_a_stream
from tests.installation import eventually


def test_twenty_clients_at_once_give_what_the_journal_would_one_by_one(play):
    play.award_all(range(40), clients=20)
    play.award_all([40] * 20, clients=20)
    play.assert_as_journalled()


@pytest.mark.parametrize("word", ["bin/postgres", "valkey-server", "celery", "granian"])
def test_a_killed_child_is_replaced_leaves_no_orphans_and_loses_nothing(running, play, word):
    restarts = running.output.count("starting it again")
    with under_a_stream(running, play):
        [(killed_at,)] = running.query("SELECT now()")
        kill(running.child(word))

    assert running.output.count("starting it again") == restarts + 1
    assert running.health()
    eventually(lambda: running.query(f"SELECT FROM campaign_heartbeat WHERE at > '{killed_at}'"))


def test_so_is_the_web_servers_own_child_which_serves_the_pages(running, play):
    with under_a_stream(running, play):
        children = running.child("granian").children()
        [pages] = [each for each in children if "--multiprocessing-fork" in each.cmdline()]
        kill(pages)


def test_it_starts_again_straight_after_being_killed_and_tidies_as_it_does(running, play):
    running.query("INSERT INTO django_session VALUES ('expired', '', '2000-01-01') RETURNING 1")
    with under_a_stream(running, play):
        running.process.send_signal(signal.SIGKILL)
        running.process.wait()
        running.start()

    assert running.health()
    eventually(lambda: not running.query("SELECT FROM django_session WHERE expire_date < now()"))


def test_it_waits_for_a_web_server_that_is_slow_to_notice_the_kill(running):
    """As on a busy machine. Its tether does not act while we too have the launcher's pipe open."""
    tether = os.getpgid(running.child("granian").pid)
    with ThreadPoolExecutor() as operator:
        with Path(f"/proc/{tether}/fd/0").open("wb"):
            running.process.kill()
            running.process.wait()
            started = operator.submit(running.start)
            eventually(lambda: started.done() or "Waiting for the last" in running.output)
        started.result()
    assert running.health()


def test_it_recovers_from_a_power_cut_even_if_the_old_process_id_is_in_use(running, play):
    with under_a_stream(running, play):
        everything = [psutil.Process(running.process.pid), *running.family()]
        for stop in (psutil.Process.suspend, psutil.Process.kill):
            for process in everything:
                with suppress(psutil.NoSuchProcess):
                    stop(process)
        running.process.wait()
        pid_file = running.data / "postgres/18/postmaster.pid"
        _, rest = pid_file.read_text().split("\n", 1)

        with Child("A stranger", ["sleep", "600"], user=pid_file.stat().st_uid) as stranger:
            pid_file.write_text(f"{stranger.process.pid}\n{rest}")
            running.start()
    assert running.health()
