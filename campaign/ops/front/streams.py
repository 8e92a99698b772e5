"""Server-sent events. An open stream holds no thread and no database connection."""

import asyncio
from contextlib import suppress

from django.conf import settings

from campaign.core.pushing import EVERY_CAMPAIGN
from campaign.ops.front import notifications
from campaign.ops.front.audiences import Audience, InThread, Stream
from campaign.ops.front.bodies import Receive
from campaign.ops.front.wsgi import Answer, Send
from campaign.web.listening import Listener

# All that a stream ever carries.
ASK_AGAIN, STILL_HERE = b"data: ask again\n\n", b":\n\n"
# A page beyond these limits polls. A browser has only six connections to a server.
MOST_FOR_A_BROWSER, MOST_FOR_AN_ACCOUNT = 3, 12
# The second stops nginx from holding events back.
_HEADERS = {b"content-type": b"text/event-stream", b"x-accel-buffering": b"no"}


class Streams:
    def __init__(self, in_thread: InThread) -> None:
        self.in_thread = in_thread
        self.audiences: dict[type[Listener], Audience] = {}
        self.background: list[asyncio.Task[None]] = []

    def has_room_for(self, listener: Listener) -> bool:
        audience = self.audiences.get(type(listener))
        others = [stream.listener for stream in audience.streams] if audience else []
        theirs = [each for each in others if each.account == listener.account]
        beside = [each for each in theirs if each.session and each.session == listener.session]
        return len(theirs) < MOST_FOR_AN_ACCOUNT and len(beside) < MOST_FOR_A_BROWSER

    async def serve(self, listener: Listener, answer: Answer, receive: Receive, send: Send) -> None:
        """Runs until the client leaves or loses its access. `answer` gives the other headers."""
        self.background = self.background or [
            asyncio.create_task(notifications.follow(self.changed)),
            asyncio.create_task(self._check_regularly()),
        ]
        kind, stream = type(listener), Stream(listener)
        audience = self.audiences.setdefault(kind, Audience(kind, self.in_thread))
        audience.streams.add(stream)
        audience.check([stream])
        leaving = asyncio.create_task(_end_on_leaving(stream, receive))
        try:
            replaced = (b"content-length", *_HEADERS)
            headers = [header for header in answer.headers if header[0].lower() not in replaced]
            headers += _HEADERS.items()
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            await _relay(stream, send)
        finally:
            audience.streams.discard(stream)
            leaving.cancel()

    def changed(self, campaign: str) -> None:
        for audience in self.audiences.values():
            audience.changed(campaign)

    async def _check_regularly(self) -> None:
        """Access can also end with no notification, as when a session expires."""
        while True:
            await asyncio.sleep(settings.SECONDS_TO_KEEP_ALIVE)
            self.changed(EVERY_CAMPAIGN)


async def _relay(stream: Stream, send: Send) -> None:
    # Keep-alives follow the clock alone, so their timing says nothing of what the GM does.
    due = asyncio.get_running_loop().time() + settings.SECONDS_TO_KEEP_ALIVE
    while True:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(due):
                await stream.woken.wait()
        if stream.ended:
            break
        if stream.woken.is_set():
            stream.woken.clear()
            event = ASK_AGAIN
        else:
            event, due = STILL_HERE, due + settings.SECONDS_TO_KEEP_ALIVE
        async with asyncio.timeout(settings.SECONDS_TO_READ):
            await send({"type": "http.response.body", "body": event, "more_body": True})
    await send({"type": "http.response.body", "body": b""})


async def _end_on_leaving(stream: Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.end()
