"""Receives a request's whole body, and refuses one that is incomplete, stalled or too large."""

import asyncio
import shutil
import tempfile
from collections.abc import Awaitable, Callable
from typing import IO, Any

from django.conf import settings

from campaign.core.outages import Unavailable
from campaign.core.refusals import Invalid, Refusal

type Receive = Callable[[], Awaitable[dict[str, Any]]]

# Anybody may send this much, and it stays in memory. A larger body needs an account.
SMALL = 64_000
# Otherwise a byte now and then would keep a request open for ever.
FEWEST_BYTES_PER_SECOND = 500
# Uploads leave this much of the disk free, since the database may be on it too.
SPARE_ROOM = 200 * 10**6


class Incomplete(Refusal):
    code, status = "timeout", 408


async def take_in(
    receive: Receive, body: IO[bytes], promised: int | None, admit: Callable[[], Awaitable[None]]
) -> None:
    """Write it to `body`. `admit` is awaited once, before more than `SMALL` is kept."""
    too_large = Invalid("The request is too large.")
    if promised and promised > settings.LARGEST_UPLOAD:
        raise too_large
    clock = asyncio.get_running_loop().time
    patience, more = float(settings.SECONDS_TO_STALL), True
    while more:
        asked = clock()
        try:
            async with asyncio.timeout(patience):
                message = await receive()
        except TimeoutError:
            raise Incomplete("The request took too long to arrive, so nothing was saved.") from None
        if message["type"] != "http.request":
            break
        piece, more = message.get("body", b""), message.get("more_body", False)
        earned = len(piece) / FEWEST_BYTES_PER_SECOND - (clock() - asked)
        patience = min(patience + earned, settings.SECONDS_TO_STALL)
        size = body.tell() + len(piece)
        if size > settings.LARGEST_UPLOAD:
            raise too_large
        if body.tell() <= SMALL < size:
            await admit()
        if size > SMALL:
            _require_room(promised or size, body.tell())
        body.write(piece)
    if more or promised not in (None, body.tell()):
        raise Incomplete("Only part of the request arrived, so nothing was saved.")


def _require_room(size: int, kept: int) -> None:
    """Check that the disk has twice the room, since Django copies an upload out of the body."""
    if shutil.disk_usage(tempfile.gettempdir()).free + kept < 2 * size + SPARE_ROOM:
        raise Unavailable("The server's disk has no room for a request of this size.")
