"""`tablekeep up`, with real processes. `stop` itself fails if any of them outlives the launcher."""

import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError

import psutil
import pytest

from campaign.ops.launcher import network
from tests.installation import Installation, eventually, free_port, is_alive


def listeners(installation):
    return {
        tuple(each.laddr)
        for process in installation.family()
        if is_alive(process)
        for each in process.net_connections()
        if each.status == psutil.CONN_LISTEN
    }


def test_it_says_where_it_is_and_runs_its_background_work(running):
    assert f"Tablekeep is at {running.url}\n" in running.output
    eventually(lambda: running.health() == {"ready": True, "workers": True})


def test_the_link_that_it_prints_offers_to_make_the_first_account(running):
    assert running.first_account_link.startswith(running.url)
    assert b'type="password"' in running.get(running.first_account_link).read()


def test_only_the_web_server_has_a_port_and_only_on_loopback(running):
    assert listeners(running) == {("127.0.0.1", running.port)}


def test_other_users_can_read_nothing_of_the_data(running):
    shown = [path.name for path in running.data.iterdir() if path.stat().st_mode & 0o077]
    assert shown == ["address"]


def test_it_serves_more_visitors_at_once_than_it_has_database_connections(running):
    with ThreadPoolExecutor(30) as visitors:
        assert all(visitors.map(lambda _: running.health(), range(200)))


def test_a_second_launch_on_the_same_data_is_refused_in_one_line(running):
    second = running.run("up", "--port", free_port())
    assert second.returncode == 1
    assert (
        second.stderr
        == f"Tablekeep is already running on {running.data.resolve()}; stop that one first.\n"
    )
    assert running.health()


def test_a_port_that_another_tablekeep_has_is_refused_in_one_line(running, installation):
    second = installation.run("up", "--port", running.port)
    assert second.returncode == 1
    assert (
        second.stderr
        == f"Port {running.port} is taken by another program; choose another with --port.\n"
    )


@pytest.mark.parametrize("command", ["up", "web"])
def test_of_two_started_together_on_one_port_only_one_gets_it(guest, command):
    with Installation() as twin:
        twin.environment = guest.environment | {"TABLEKEEP_DATA": str(twin.data)}
        both = [each.spawn(command, "--port", guest.port) for each in (guest, twin)]
        try:
            [refused] = eventually(lambda: [each for each in both if each.poll() is not None])
            assert f"Port {guest.port} is taken" in refused.stderr.read()
            eventually(guest.health)
        finally:
            for each in both:
                each.terminate()
                each.wait()


def test_a_child_whose_tether_is_killed_is_replaced_by_one_that_has_a_tether(running):
    web = running.child("granian")
    os.kill(os.getpgid(web.pid), signal.SIGKILL)

    eventually(lambda: not is_alive(web))
    eventually(running.health)
    assert psutil.pid_exists(os.getpgid(running.child("granian").pid))


# The browser's test of a first start does the same with SIGKILL.
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_however_it_is_stopped_nothing_is_left_running_and_nothing_is_lost(running, how):
    key = (running.data / "secret_key").read_text()
    running.query(f"INSERT INTO django_session VALUES ('{how.name}', '', '2999-01-01') RETURNING 1")

    printed = len(running.output)  # an earlier test may have broken something on purpose
    running.stop(how)
    assert "Traceback" not in running.output[printed:]
    running.start()
    assert "Traceback" not in running.output

    assert (how.name,) in running.query("SELECT session_key FROM django_session")
    assert (running.data / "secret_key").read_text() == key


def test_with_lan_it_answers_to_every_name_of_this_machine_and_prints_a_qr_code(guest):
    addresses = network.lan_addresses()
    if not addresses:
        assert "on no network" in guest.run("up", "--lan").stderr
        return
    guest.start("--lan")

    assert f"Tablekeep is at http://{addresses[0]}:{guest.port}\n" in guest.output
    assert "█▀" in guest.output
    assert listeners(guest) == {("0.0.0.0", guest.port)}
    for host in (*addresses, socket.gethostname()):
        assert guest.get("/healthz", Host=f"{host}:{guest.port}").status == 200
    with pytest.raises(HTTPError, match="400"):
        guest.get("/healthz", Host="elsewhere.example")
