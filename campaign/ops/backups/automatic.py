"""The backups that a server makes by itself: hourly, as a game session closes, and on stopping."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from threading import Event, Thread

import psycopg

from campaign.ops.backups import clients, dumps, releases, status
from campaign.ops.backups.shelves import BackupFolder, Failed, Occasion
from campaign.ops.backups.status import Trouble
from campaign.ops.servers.folder import DataFolder

EVERY = timedelta(hours=1)
# Check often instead of sleeping for an hour, because a laptop may be suspended for days.
SECONDS_BETWEEN_LOOKS = 5
# The wait after a failure, or after finding no change, because checking reads every table.
SECONDS_BETWEEN_TRIES = 300
# So that opening and closing game sessions over and over cannot keep the server dumping.
SECONDS_BETWEEN_CLOSINGS = 60


@contextmanager
def backing_up(folder: DataFolder) -> Iterator[None]:
    """Make backups during this block, and one at its end. The database must still be up then."""
    watch, stopping = Watch(folder), Event()
    with folder.lock(status.WATCH) as only_one:

        def keep_watch() -> None:
            only_one.try_to_take()
            watch.begin()
            while not stopping.wait(SECONDS_BETWEEN_LOOKS):
                if only_one.try_to_take():
                    watch.look()

        thread = Thread(target=keep_watch, name="backups", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopping.set()
            thread.join()
            watch.back_up(Occasion.STOP)


class Watch:
    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.closed: object = None
        # On the monotonic clock, which nobody can set back.
        self.next_try = self.next_closing = 0.0

    def begin(self) -> None:
        self.closed = _closed_game_sessions()

    def look(self) -> None:
        now, closed = time.monotonic(), _closed_game_sessions()
        if closed is None:
            return
        self.closed = self.closed or closed
        if closed != self.closed and now >= self.next_closing:
            self.closed, self.next_closing = closed, now + SECONDS_BETWEEN_CLOSINGS
            self.back_up(Occasion.GAME_SESSION)
        elif now >= self.next_try:
            latest, troubles = (
                BackupFolder(self.folder.backups).latest(),
                set(status.noted(self.folder)),
            )
            due = latest is None or datetime.now(UTC) - latest.at >= EVERY
            if due or troubles:
                self.next_try = now + SECONDS_BETWEEN_TRIES
            if due or troubles - {Trouble.NOT_COPIED}:
                self.back_up(Occasion.HOURLY)
            elif troubles:
                with suppress(OSError):
                    dumps.copy_latest(self.folder)

    def back_up(self, occasion: Occasion) -> None:
        """Make a backup, unless nothing has changed since the last one."""
        try:
            with dumps.noting_failure(self.folder):
                with clients.connect() as database:
                    empty = not releases.applied(database)
                    needless = empty or dumps.is_backed_up(self.folder, database)
                if needless:
                    status.clear(self.folder, Trouble.FAILED, Trouble.NO_ROOM)
                    dumps.copy_latest(self.folder)
                    return
                if occasion is Occasion.STOP:
                    dumps.say("Making a backup before stopping.")
                dumps.keep(self.folder, occasion)
        except Failed as failure:
            dumps.say(f"The backup failed, and will be tried again. {failure}")


def _closed_game_sessions() -> object:
    """A value that changes when one closes. `None` if the database is down, or has no tables."""
    with suppress(psycopg.Error), clients.connect() as database:
        return database.execute(
            "SELECT count(*), sum(xmin::text::bigint) FROM campaign_gamesession"
            " WHERE closed_on <> ''"
        ).fetchone()
    return None
