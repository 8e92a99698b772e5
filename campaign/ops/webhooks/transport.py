"""Makes one HTTP request, to an address that is allowed, within a fixed time."""

import socket
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from threading import Timer
from time import monotonic
from typing import Any

from requests import ConnectionError as NoConnection
from requests import PreparedRequest, Request, Timeout
from requests.adapters import HTTPAdapter
from requests.exceptions import SSLError
from requests_hardened.ip_filter import InvalidIPAddress
from requests_hardened.ip_filter_adapter import IPFilterAdapter
from urllib3.exceptions import HTTPError

from campaign.ops.webhooks import addresses

SECONDS_TO_ANSWER = 15
MOST_BYTES_READ = 65_536
HEADERS = {"User-Agent": "Tablekeep", "Accept-Encoding": "identity"}


@dataclass(frozen=True, repr=False)
class Answer:
    status: int
    headers: Mapping[str, str]
    body: bytes


class Unanswered(Exception):
    """Its text is for the GM, and never has the address."""


class Forbidden(Unanswered):
    """The address is not allowed, so no connection was made."""


class _Timed(HTTPAdapter):
    """Hangs up at a deadline. A timeout alone starts again with each byte that trickles in."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.deadline = monotonic() + SECONDS_TO_ANSWER
        self.timers: list[Timer] = []

    def get_connection_with_tls_context(self, *args: Any, **kwargs: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*args, **kwargs)
        watch = self._watch

        class Watched(pool.ConnectionCls):  # type: ignore[misc]
            def connect(self) -> None:
                super().connect()
                watch(self.sock)

        pool.ConnectionCls = Watched
        return pool

    def _watch(self, connected: socket.socket) -> None:
        def hang_up() -> None:
            with suppress(OSError):
                # The plain socket's method, which is safe while another thread reads through TLS.
                socket.socket.shutdown(connected, socket.SHUT_RDWR)

        self.timers.append(Timer(self.deadline - monotonic(), hang_up))
        self.timers[-1].start()

    def close(self) -> None:
        for timer in self.timers:
            timer.cancel()
        super().close()


class _Guarded(_Timed, IPFilterAdapter):
    """Looks the host up once, refuses a private address, and connects to the one that passed."""


def call(request: Request) -> Answer:
    """An adapter with no session follows no redirect, and reads no proxy variable or `.netrc`."""
    request.headers = {**HEADERS, **request.headers}
    with closing(_adapter_for(str(request.url))) as adapter:
        try:
            return _exchange(adapter, request.prepare())
        except InvalidIPAddress:
            raise Forbidden(addresses.PRIVATE) from None
        except Exception as error:
            # The libraries' errors quote the address, so none of them may reach a log.
            raise Unanswered(_in_words(error, late=monotonic() >= adapter.deadline)) from None


def _adapter_for(url: str) -> _Timed:
    if addresses.is_listed(url):
        return _Timed()
    if not url.startswith("https://"):
        raise Forbidden(addresses.NOT_HTTPS)
    return _Guarded(is_https_proto=True)


def _exchange(adapter: _Timed, request: PreparedRequest) -> Answer:
    with adapter.send(request, stream=True, timeout=SECONDS_TO_ANSWER) as response:
        body = b""
        # The status has already said whether the message arrived.
        with suppress(HTTPError, OSError):
            body = response.raw.read(MOST_BYTES_READ, decode_content=False)
        return Answer(response.status_code, response.headers, body)


def _in_words(error: Exception, *, late: bool) -> str:
    if late or isinstance(error, Timeout):
        return f"The receiver did not answer within {SECONDS_TO_ANSWER} seconds."
    if isinstance(error, SSLError):
        return "A secure connection could not be made. The receiver’s certificate may be wrong."
    if isinstance(error, NoConnection):
        return "The receiver could not be reached."
    return "The receiver’s answer could not be read."
