"""Serves the test's own transaction, so that what a browser does can be rolled back."""

from contextlib import contextmanager
from dataclasses import dataclass
from threading import RLock, Thread
from unittest.mock import patch

from django.core.handlers.wsgi import WSGIHandler
from django.core.servers.basehttp import ThreadedWSGIServer
from django.db import connections
from django.test.testcases import QuietWSGIRequestHandler

from tests.chance import seeded_dice


@dataclass(frozen=True)
class Served:
    method: str
    path: str
    query: str
    is_preview: bool
    status: int


class Server:
    """Hold `lock` to use the database. `served` lists the requests since the last pause."""

    def __init__(self):
        self.lock, self.handler, self.served, self.paused = RLock(), WSGIHandler(), [], True

    def pause(self):
        """A page that is still open is told that nothing has changed, until another is opened."""
        with self.lock:
            self.paused, self.served = True, []

    def __call__(self, environ, start_response):
        path, method = environ["PATH_INFO"], environ["REQUEST_METHOD"]
        is_preview = "HTTP_X_PREVIEW" in environ

        def start(status, headers):
            if path.startswith("/static/"):
                headers = [each for each in headers if each[0] != "Cache-Control"]
                headers.append(("Cache-Control", "max-age=3600"))
            else:
                query = environ["QUERY_STRING"]
                self.served.append(Served(method, path, query, is_preview, int(status[:3])))
            return start_response(status, headers)

        with self.lock:
            self.paused &= environ.get("HTTP_SEC_FETCH_MODE") != "navigate"
            if self.paused:
                start_response("204 No Content", [])
                return []
            with seeded_dice():  # they fall as they did in the survey
                return self.handler(environ, start)


@contextmanager
def serving():
    connection, server = connections["default"], Server()
    shared = {"default": connection}
    listener = ThreadedWSGIServer(
        ("127.0.0.1", 0), QuietWSGIRequestHandler, connections_override=shared
    )
    listener.set_app(server)
    listener._close_connections = _nothing  # a thread can outlive the test, with its socket
    server.url = f"http://127.0.0.1:{listener.server_port}"
    connection.inc_thread_sharing()
    with patch.multiple(connection, close=_nothing, close_if_unusable_or_obsolete=_nothing):
        Thread(target=listener.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.pause()
            listener.shutdown()
            listener.server_close()
            connection.dec_thread_sharing()


def _nothing():
    pass
