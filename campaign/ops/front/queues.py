"""Limits how many requests for one campaign run at once. The rest wait without a thread."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from django.conf import settings

from campaign.core.outages import Busy
from campaign.core.rows.keys import KEY_PATTERN

_CAMPAIGN = re.compile(rf"/(?:gm|play|api/v1/campaigns)/({KEY_PATTERN})/")


def subject_of(path: str) -> str:
    """Which queue a request joins: its campaign's, or else one for its path."""
    return found[1] if (found := _CAMPAIGN.match(path)) else path


class Queues:
    """A queue for each subject, from which `at_once` requests are served at a time."""

    def __init__(self, at_once: int) -> None:
        self.at_once = at_once
        # A queue is dropped when its last request has left.
        self.lines: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, subject: str) -> AsyncIterator[None]:
        line = self.lines.setdefault(subject, asyncio.Semaphore(self.at_once))
        try:
            async with asyncio.timeout(settings.SECONDS_TO_WAIT if line.locked() else None):
                await line.acquire()
        except TimeoutError:
            raise Busy from None
        try:
            yield
        finally:
            line.release()
