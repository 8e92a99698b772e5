"""The ASGI application: take in the body, wait for a turn, run Django, hand over the answer."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import Error as DatabaseError

from campaign.core.refusals import Refusal
from campaign.ops.front import bodies, senders, wsgi
from campaign.ops.front.queues import Queues, subject_of
from campaign.ops.front.streams import Streams
from campaign.web.listening import LISTENER
from campaign.web.middleware import TURNED_AWAY


class Front:
    def __init__(self, handler: WSGIHandler) -> None:
        self.handler = handler
        self.threads = ThreadPoolExecutor(settings.DATABASE_CONNECTIONS, "django")
        # A locked campaign can hold no more threads than its writes and reads together. Some reads
        # wait for the lock too, such as the page that wakes a hibernating domain.
        self.writes, self.reads = Queues(2), Queues(3)
        # One queue per account, to limit how much disk its uploads can use.
        self.uploads = Queues(4)
        self.streams = Streams(self.in_thread)

    async def __call__(
        self, scope: dict[str, Any], receive: bodies.Receive, send: wsgi.Send
    ) -> None:
        async with AsyncExitStack() as held:
            body = held.enter_context(SpooledTemporaryFile(bodies.SMALL))  # noqa: SIM115
            environ = wsgi.environ_of(scope, body)
            lines = self.reads if scope["method"] in ("GET", "HEAD", "OPTIONS") else self.writes
            try:
                await self.take_in(environ, receive, held)
                await held.enter_async_context(lines.turn(subject_of(scope["path"])))
            except (Refusal, OSError, DatabaseError) as reason:
                # The `turn_away` middleware turns this into an error response.
                environ[TURNED_AWAY] = reason
            answer = await self.in_thread(wsgi.answer, self.handler, environ)
        listener = environ.get(LISTENER) if answer.status == 204 else None
        with suppress(TimeoutError):  # the client has stopped reading
            if listener and self.streams.has_room_for(listener):
                await self.streams.serve(listener, answer, receive, send)
            else:
                await answer.send(send)

    async def take_in(
        self, environ: dict[str, Any], receive: bodies.Receive, held: AsyncExitStack
    ) -> None:
        """Django finds the body empty unless all of it has arrived."""
        body: IO[bytes] = environ["wsgi.input"]
        length = environ.pop("CONTENT_LENGTH", None)
        chunked = environ.pop("HTTP_TRANSFER_ENCODING", None)
        if not (length or chunked):
            return

        async def admit() -> None:
            account = await self.in_thread(senders.account_of, environ)
            await held.enter_async_context(self.uploads.turn(account))

        await bodies.take_in(receive, body, None if chunked else int(length), admit)
        size = body.tell()
        body.seek(0)
        environ["CONTENT_LENGTH"] = str(size)

    def in_thread[T](self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self.threads, work, *arguments)
