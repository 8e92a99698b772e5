"""Translates between the web server's ASGI and the WSGI that Django's plain handler speaks."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import unquote_to_bytes

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections

type Send = Callable[[dict[str, Any]], Awaitable[None]]

BLOCK = 256 * 1024


def environ_of(scope: dict[str, Any], body: IO[bytes]) -> dict[str, Any]:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": scope["client"][0],
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
    }
    for header, raw in scope["headers"]:
        if b"_" in header:  # or X_Forwarded_Proto would pass for the proxy's X-Forwarded-Proto
            continue
        name, value = header.decode("latin-1").upper().replace("-", "_"), raw.decode("latin-1")
        if name in ("CONTENT_TYPE", "CONTENT_LENGTH"):
            environ[name] = value
        elif (name := f"HTTP_{name}") in environ:
            environ[name] += f"{'; ' if name == 'HTTP_COOKIE' else ','}{value}"
        else:
            environ[name] = value
    return environ


@dataclass
class Answer:
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes | IO[bytes]

    async def send(self, send: Send) -> None:
        start = {"type": "http.response.start", "status": self.status, "headers": self.headers}
        if isinstance(self.body, bytes):
            await send(start)
            await send({"type": "http.response.body", "body": self.body})
            return
        with closing(self.body) as file:
            await send(start)
            while block := file.read(BLOCK):
                async with asyncio.timeout(settings.SECONDS_TO_READ):
                    await send({"type": "http.response.body", "body": block, "more_body": True})
            await send({"type": "http.response.body", "body": b""})


def answer(handler: WSGIHandler, environ: dict[str, Any]) -> Answer:
    """Run in a thread. What it returns needs neither that thread nor its database connection."""
    headers: list[tuple[bytes, bytes]] = []

    def start_response(_: str, given: list[tuple[str, str]]) -> None:
        headers.extend((name.encode(), value.strip().encode("latin-1")) for name, value in given)

    response: Any = handler(environ, start_response)  # type: ignore[arg-type]
    if (file := getattr(response, "file_to_stream", None)) is not None:
        close_old_connections()  # closing the response would do this, but close the file too
        return Answer(response.status_code, headers, file)
    with closing(response):
        if not response.streaming:
            return Answer(response.status_code, headers, response.content)
        spool = SpooledTemporaryFile(BLOCK)  # noqa: SIM115 (`Answer.send` closes it)
        spool.writelines(response)
        spool.seek(0)
        return Answer(response.status_code, headers, spool)
