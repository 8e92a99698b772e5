"""Works out which open streams a change concerns, by comparing what each of them sees."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field

from django.db import close_old_connections

from campaign.core.pushing import EVERY_CAMPAIGN
from campaign.web.listening import Listener

type InThread = Callable[..., Awaitable[dict[Listener, str]]]

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Stream:
    listener: Listener
    # None until it is first checked. Then the page asks once, for what it missed while connecting.
    edition: str | None = None
    ended: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def end(self) -> None:
        self.ended = True
        self.woken.set()


class Audience:
    """The streams of one kind of listener. One check runs at a time, for all that are due."""

    def __init__(self, kind: type[Listener], in_thread: InThread) -> None:
        self.kind, self.in_thread = kind, in_thread
        self.streams: set[Stream] = set()
        self.due: set[Stream] = set()
        self.checking: asyncio.Task[None] | None = None

    def changed(self, campaign: str) -> None:
        self.check([s for s in self.streams if campaign in (s.listener.campaign, EVERY_CAMPAIGN)])

    def check(self, streams: Collection[Stream]) -> None:
        self.due.update(streams)
        if self.due and (self.checking is None or self.checking.done()):
            self.checking = asyncio.create_task(self._check_all_due())

    async def _check_all_due(self) -> None:
        while self.due:
            streams, self.due = self.due, set()
            try:
                editions = await self.in_thread(self._editions, {s.listener for s in streams})
            except Exception:
                # Their access is in doubt, so their pages go back to polling.
                logger.exception("Open pages could not be checked for changes")
                editions = {}
            for stream in streams:
                if stream.listener not in editions:
                    stream.end()
                elif stream.edition != editions[stream.listener]:
                    stream.edition = editions[stream.listener]
                    stream.woken.set()

    def _editions(self, listeners: Collection[Listener]) -> dict[Listener, str]:
        try:
            return self.kind.editions(listeners)
        finally:
            close_old_connections()
