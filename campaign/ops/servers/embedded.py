"""Finds or starts the database and the broker.

Whoever runs the embedded servers holds the `servers` lock. `up` also holds `sharing` once they
answer, and other commands then use them; otherwise commands take turns.
"""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count

from campaign.ops.servers import postgres, valkey
from campaign.ops.servers.children import Child
from campaign.ops.servers.folder import DataFolder, Lock


class Servers:
    def __init__(self, folder: DataFolder) -> None:
        """Each server that the environment gives no address for is an embedded one."""
        self.folder = folder
        urls = {"DATABASE_URL": postgres.url(folder), "REDIS_URL": valkey.url(folder)}
        self.embedded = {name: url for name, url in urls.items() if not os.environ.get(name)}
        self.embeds_database = "DATABASE_URL" in self.embedded

    @contextmanager
    def running(self, *, share: bool = False) -> Iterator[list[Child]]:
        """Yield the servers that had to be started, and stop them afterwards."""
        with ExitStack() as stack:
            started = []
            if self.embedded:
                lock = stack.enter_context(self.folder.lock("servers"))
                if self._wait_for_turn(lock, may_borrow=not share):
                    postgres.make_private(self.folder.sockets)
                    stack.callback(shutil.rmtree, self.folder.sockets, ignore_errors=True)
                    started = [stack.enter_context(server) for server in self._prepare(lock)]
                if share:
                    stack.enter_context(self.folder.lock("sharing")).take()
            yield started

    def _wait_for_turn(self, lock: Lock, *, may_borrow: bool) -> bool:
        """Return true once we may start the servers, or false once `up` has started them."""
        with self.folder.lock("sharing") as sharing:
            for tenths in count():
                if lock.try_to_take():
                    return True
                if may_borrow and sharing.is_taken():
                    break
                if tenths == 50:
                    print("Waiting for another tablekeep command to finish.", file=sys.stderr)
                time.sleep(0.1)
        return False

    def _prepare(self, lock: Lock) -> Iterator[Child]:
        if self.embeds_database:
            yield postgres.server(self.folder, lock, durable=True)
        if "REDIS_URL" in self.embedded:
            yield valkey.server(self.folder, lock)
