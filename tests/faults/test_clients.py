"""Clients that stall, break off or queue up, against the real web server."""

import json
import socket
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPResponse
from urllib.parse import urlencode

import pytest
from django.conf import settings

from tests.faults.play import Play
from tests.installation import PATIENCE, eventually

CSRF = "c" * 32
FORM = "application/x-www-form-urlencoded"


@pytest.fixture
def begin(running):
    """Sends the head of a request and whatever follows it, and leaves the connection open."""
    with ExitStack() as stack:

        def send(line, headers, start=b""):
            client = socket.create_connection(("127.0.0.1", running.port), PATIENCE)
            lines = [f"{line} HTTP/1.1", "Host: localhost", *map(": ".join, headers.items())]
            stack.enter_context(client).sendall("\r\n".join([*lines, "", ""]).encode() + start)
            return client

        yield send


@pytest.fixture
def as_app(token):
    return {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}


@pytest.fixture
def as_browser(running, session):
    cookies = f"{running.cookie_name('session')}={session}; {running.cookie_name('csrf')}={CSRF}"
    return {"Cookie": cookies, "X-CSRFToken": CSRF, "Content-Type": FORM}


def answer(client):
    with closing(HTTPResponse(client)) as response:
        response.begin()
        response.text = response.read().decode()
    return response


def whole(body):
    return {"Content-Length": str(len(body))}


def chunk(data):
    return b"%x\r\n%s\r\n" % (len(data), data)


CHUNKED = {"Transfer-Encoding": "chunked"}


@pytest.mark.parametrize("ending", ["short", "no last chunk", "bad chunk"])
def test_a_form_that_is_cut_off_is_not_saved(play, begin, as_browser, ending):
    form = urlencode({"name": "Wren", "description": "x" * 3_000, "gm_notes": "A spy."}).encode()
    line = f"POST /gm/{play.id}/individuals/add/"
    if ending == "short":
        client = begin(line, as_browser | whole(form), form[:700])
    else:
        rest = b"nonsense\r\n" if ending == "bad chunk" else b""
        client = begin(line, as_browser | CHUNKED, chunk(form[:700]) + rest)
    time.sleep(0.2)  # so that the server has begun on it
    client.shutdown(socket.SHUT_WR)
    while client.recv(65_536):
        pass

    assert answer(begin(line, as_browser | whole(form), form)).status in (302, 303)
    assert [row["gm_notes"] for row in play.rows("individuals/")] == ["A spy."]


def test_a_chunked_body_is_read(play, begin, as_app):
    path = f"characters/{play.party[0]}/"
    body = chunk(b'{"name": ') + chunk(b'"Marabel"}') + chunk(b"")
    assert answer(begin(f"PATCH {play.base}{path}", as_app | CHUNKED, body)).status == 200
    assert play.call("GET", path)[1]["name"] == "Marabel"


@pytest.mark.parametrize("path", ["/sign-in/", "/api/v1/campaigns/restore/"])
def test_a_body_past_the_limit_is_refused_before_it_is_sent(begin, path):
    refused = answer(begin(f"POST {path}", {"Content-Length": str(settings.LARGEST_UPLOAD + 1)}))
    assert (refused.status, "too large" in refused.text) == (400, True)


def test_only_an_account_may_send_a_large_body(play, begin, as_app, as_browser):
    body = json.dumps({"name": "Wren"}).encode().ljust(100_000)
    call, page = f"POST {play.base}individuals/", f"POST /gm/{play.id}/individuals/add/"
    for stranger in ({}, {"Authorization": "Bearer wrong"}, {"Cookie": "sessionid=not-ours"}):
        # It is answered without waiting for the rest.
        refused = answer(begin(call, stranger | {"Content-Length": "50000000"}, body))
        assert (refused.status, json.loads(refused.text)["code"]) == (401, "not_authenticated")
    assert answer(begin(call, as_app | whole(body), body)).status == 201
    form = b"padding=" + b"x" * 100_000 + b"&name=Pike"
    assert answer(begin(page, as_browser | whole(form), form)).status in (302, 303)


def test_an_upload_of_over_a_hundred_megabytes_reaches_the_restore(begin, as_app):
    start = b'--b\r\nContent-Disposition: form-data; name="file"; filename="big"\r\n\r\n'
    headers = as_app | CHUNKED | {"Content-Type": "multipart/form-data; boundary=b"}
    client = begin("POST /api/v1/campaigns/restore/", headers, chunk(start))
    for _ in range(125):
        client.sendall(chunk(b"x" * 10**6))
    client.sendall(chunk(b"\r\n--b--\r\n") + chunk(b""))
    assert "not a campaign" in answer(client).text


@contextmanager
def locked(running, play):
    with running.connect() as holder:
        holder.execute("SELECT FROM campaign_campaign WHERE id = %s FOR NO KEY UPDATE", [play.id])
        yield


def test_stalled_clients_and_a_locked_campaign_hold_up_nobody_else(
    running, play, token, begin, as_app, as_browser
):
    other = Play(token, running.port)
    stalled = [begin("POST /sign-in/", {"Content-Length": "900"}, b"user") for _ in range(100)]
    stalled += [begin("POST /api/v1/campaigns/", as_app | CHUNKED, chunk(b"{")) for _ in range(100)]
    for _ in range(20):
        # These never read their answer, a file of 2 MB.
        begin("GET /static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js.map", {})
    headless = begin("GET /healthz", {})
    assert answer(headless).status == 200
    headless.sendall(b"GET /healthz HTTP/1.1\r\nHo")

    with locked(running, play):
        body, form = b'{"name": "Wren"}', b"name=Wren&request_key=k"
        call, page = f"POST {play.base}individuals/", f"POST /gm/{play.id}/individuals/add/"
        calls = [begin(call, as_app | whole(body), body) for _ in range(20)]
        pages = [
            begin(page, as_browser | whole(form) | htmx, form)
            for htmx in ({}, {"HX-Request": "true"})
        ]
        waiting = "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        eventually(lambda: len(running.query(waiting)) >= 2)
        began = time.monotonic()
        assert play.rows("individuals/") == []
        exports = [begin(f"GET {play.base}export/", as_app) for _ in range(4)]
        assert {exported.recv(12) for exported in exports} == {b"HTTP/1.1 200"}

        other.award_all(range(5))
        other.assert_as_journalled()
        assert running.health()
        # So none of this waited for another request to time out.
        assert time.monotonic() - began < settings.SECONDS_TO_WAIT - 2

        for client in calls + pages:
            busy = answer(client)
            assert (busy.status, busy.headers["Retry-After"]) == (503, "5")
            assert "still busy" in busy.text
            assert ("json" in busy.headers["Content-Type"]) == (client in calls)
    assert play.rows("individuals/") == []
    play.award(0)

    for client in stalled:
        late = answer(client)
        assert (late.status, "took too long" in late.text) == (408, True)
    while headless.recv(65_536):  # the server hangs up
        pass
