"""The front by itself, with short limits. `tests/faults/test_clients.py` tries the real server."""

import asyncio
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from types import SimpleNamespace

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.http import FileResponse, HttpResponse, StreamingHttpResponse
from django.urls import path

from campaign.ops.front import bodies, senders
from campaign.ops.front.server import Front

LARGE = b"0123456789" * 100_000
handler500 = "campaign.web.errors.server_error"
urlpatterns = [
    path("api/echo/", lambda request: HttpResponse(request.body)),
    path("api/stream/", lambda _: StreamingHttpResponse(repeat(b"0123456789" * 100, 1_000))),
    path("api/file/", lambda _: FileResponse(open(__file__, "rb"))),  # noqa: PTH123, SIM115
]


@pytest.fixture
def front(settings, db):
    settings.ROOT_URLCONF, settings.DATABASE_CONNECTIONS = __name__, 1
    return Front(WSGIHandler())


async def ask(front, url, pieces=(), pause=0, reads=True):
    """Posts these pieces, chunked. Gives the status and the body."""
    pieces, sent = list(pieces), []
    headers = [(b"host", b"localhost"), *([(b"transfer-encoding", b"chunked")] if pieces else [])]
    scope = {"method": "GET", "path": url, "raw_path": url.encode(), "query_string": b""}
    scope |= {"client": ("127.0.0.1", 1), "server": ("127.0.0.1", 2), "headers": headers}

    async def receive():
        await asyncio.sleep(pause)
        return {"type": "http.request", "body": pieces.pop(0), "more_body": bool(pieces)}

    async def send(message):
        sent.append(message)
        if message.get("body") and not reads:
            await asyncio.Event().wait()

    await front(scope | {"http_version": "1.1", "scheme": "http"}, receive, send)
    return sent[0]["status"], b"".join(each["body"] for each in sent[1:])


def run(coroutine):
    """In another thread, since Playwright may have left an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def test_the_limit_on_size_counts_the_bytes_that_arrive(front, settings):
    settings.LARGEST_UPLOAD = 10
    assert run(ask(front, "/api/echo/", [b"12345", b"67890"])) == (200, b"1234567890")
    status, body = run(ask(front, "/api/echo/", [b"12345", b"67890", b"1"]))
    assert (status, json.loads(body)["detail"]) == (400, "The request is too large.")


def test_a_large_body_may_not_fill_the_disk(front, monkeypatch):
    monkeypatch.setattr(senders, "account_of", lambda _: "1")
    assert run(ask(front, "/api/echo/", [LARGE])) == (200, LARGE)
    nearly_full = SimpleNamespace(free=bodies.SPARE_ROOM + len(LARGE))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: nearly_full)
    status, body = run(ask(front, "/api/echo/", [LARGE]))
    assert (status, "no room" in json.loads(body)["detail"]) == (503, True)
    assert run(ask(front, "/api/echo/", [b"small"])) == (200, b"small")


@pytest.mark.full
def test_a_slow_body_is_waited_for_but_a_trickle_is_not(front, settings):
    settings.SECONDS_TO_STALL = 1
    assert run(ask(front, "/api/echo/", [b"x" * 1_000] * 15, pause=0.1))[0] == 200
    assert run(ask(front, "/api/echo/", [b"x"] * 15, pause=0.1))[0] == 408


@pytest.mark.full
def test_a_client_that_stops_reading_holds_no_thread_and_is_dropped(front, settings):
    settings.SECONDS_TO_READ = 3

    async def meanwhile():
        urls = ("/api/stream/", "/api/file/")
        slow = [asyncio.create_task(ask(front, url, reads=False)) for url in urls]
        await asyncio.sleep(0.1)
        assert await ask(front, "/api/stream/") == (200, LARGE)
        assert not any(task.done() for task in slow)
        await asyncio.gather(*slow)

    run(meanwhile())
