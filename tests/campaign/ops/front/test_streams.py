"""What the real web server pushes. This process makes the writes, as a worker would."""

import socket
import time
from http.client import HTTPConnection

import pytest
from django.db import connection

from campaign.core.journal.actions import Actor
from campaign.ops.front.streams import ASK_AGAIN, MOST_FOR_A_BROWSER, MOST_FOR_AN_ACCOUNT
from campaign.ops.launcher.network import LOOPBACK
from campaign.ops.servers.children import SECONDS_TO_STOP
from campaign.world.knowledge.services import reveal
from campaign.world.showing.models import ScreenLink
from campaign.world.showing.screen.links import revoke_link
from campaign.world.showing.services import show_now
from tests.benchmarks.load import as_browser
from tests.campaign.world.showing.props import screen_of
from tests.installation import eventually
from tests.table import furnished

# Less than the time between keep-alives, at each of which every stream is checked anyway.
PROMPTLY = 8
LISTENING = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"


class Stream:
    def __init__(self, front, path, headers):
        self.line = HTTPConnection(LOOPBACK, front.port, timeout=60)
        self.line.request("GET", path, headers=headers)
        self.socket, self.response = self.line.sock, self.line.getresponse()
        self.status = self.response.status
        if self.status == 200:
            assert self.next() == ASK_AGAIN
            self.socket.settimeout(PROMPTLY)

    def next(self):
        """The next event, or nothing once the server has ended the stream."""
        while (line := self.response.readline()) == b":\n":
            self.response.readline()
        return line + self.response.readline()

    def is_silent(self):
        time.sleep(0.3)
        self.socket.setblocking(False)
        try:
            return not self.socket.recv(1, socket.MSG_PEEK)
        except BlockingIOError:
            return True
        finally:
            self.socket.settimeout(PROMPTLY)

    def close(self):
        self.response.close()
        self.line.close()


@pytest.fixture
def table(transactional_db):
    return furnished()


@pytest.fixture
def listen(front, table):
    """Takes a person, or the path of a table screen."""
    opened = []

    def open_stream(who):
        if isinstance(who, str):
            opened.append(Stream(front, f"{who}pushes/", {}))
        else:
            opened.append(Stream(front, table.url("pushes"), as_browser(who)))
        return opened[-1]

    yield open_stream
    for stream in opened:
        stream.close()


def run(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return cursor.fetchall()


def test_only_those_for_whom_something_changed_get_a_byte(table, listen):
    gm, pia, raf, screen = map(
        listen, [table.gm, table.player, table.other_player, screen_of(table)]
    )
    assert gm.response.headers["Content-Type"] == "text/event-stream"

    table.add("secrets", subject=table.oda, text="A smuggler.")
    table.change(table.mara, table.ferrymen, points=500)
    assert gm.next() == ASK_AGAIN
    show_now(Actor.of(table.gm.seat, preview=True), subject=table.oda)
    assert all(stream.is_silent() for stream in (pia, raf, screen))

    show_now(table.gm.actor, subject=table.oda, characters=[table.mara])
    assert pia.next() == ASK_AGAIN
    assert all(stream.is_silent() for stream in (pia, raf, screen))

    show_now(table.gm.actor, subject=table.pike)
    assert [stream.next() for stream in (pia, raf, screen)] == [ASK_AGAIN] * 3


def test_a_stream_needs_access_and_ends_with_it(table, listen):
    path = screen_of(table)
    gm, pia, raf, screen = map(listen, [table.gm, table.player, table.other_player, path])
    assert listen(table.stranger).status == 404

    table.player.web.logout()
    assert pia.next() == b""
    table.gm.web.post(table.url("member-remove", table.other_player.seat.key))
    assert raf.next() == b""
    revoke_link(table.campaign, ScreenLink.objects.get().id)
    assert screen.next() == b""
    assert gm.next() == ASK_AGAIN
    assert [listen(who).status for who in (table.other_player, path)] == [404, 404]


def test_streams_are_limited_and_share_one_database_connection(table, listen):
    path = screen_of(table)
    for who, most in ((table.gm, MOST_FOR_A_BROWSER), (path, MOST_FOR_AN_ACCOUNT)):
        streams = [listen(who) for _ in range(most + 1)]
        assert [stream.status for stream in streams] == [200] * most + [204]
    eventually(lambda: run(f"SELECT count(*) {LISTENING}") == [(1,)])
    streams[0].close()
    eventually(lambda: listen(path).status == 200)


def test_a_change_is_not_lost_while_the_listening_connection_is(table, listen):
    pia = listen(table.player)
    [(first,)] = eventually(lambda: run(f"SELECT pid {LISTENING}"))
    run(f"SELECT pg_terminate_backend({first})")
    reveal(table.gm.actor, subject=table.oda, characters=[table.mara])
    assert pia.next() == ASK_AGAIN
    eventually(lambda: run(f"SELECT pid {LISTENING} AND pid <> {first}"))
    reveal(table.gm.actor, subject=table.pike, characters=[table.mara])
    assert pia.next() == ASK_AGAIN


def test_an_open_stream_does_not_hold_up_a_stop(table, listen, front):
    listen(table.player)
    began = time.monotonic()
    front.stop()
    assert time.monotonic() - began < SECONDS_TO_STOP / 2
