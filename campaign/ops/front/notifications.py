"""The one database connection on which a web process hears that a campaign has changed."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psycopg
from django.db import connection

from campaign.core.pushing import CHANNEL, EVERY_CAMPAIGN

SECONDS_TO_RECONNECT = 1
# So that a connection that the network has dropped is noticed within a minute.
_PROBES = {"keepalives_idle": 20, "keepalives_interval": 10, "keepalives_count": 3}


async def follow(changed: Callable[[str], None]) -> None:
    """Call `changed` with each campaign's id, for ever."""
    options: dict[str, Any] = _PROBES | connection.get_connection_params()
    del options["cursor_factory"]  # Django's is not asynchronous
    while True:
        with suppress(psycopg.Error):
            async with await psycopg.AsyncConnection.connect(autocommit=True, **options) as line:
                await line.execute(f"LISTEN {CHANNEL}")
                changed(EVERY_CAMPAIGN)  # nobody was listening until now
                async for notification in line.notifies():
                    changed(notification.payload)
        await asyncio.sleep(SECONDS_TO_RECONNECT)
        changed(EVERY_CAMPAIGN)
