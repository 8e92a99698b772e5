"""The data folder: all that an installation keeps, and the locks that say who is using it."""

import fcntl
import hashlib
import os
import secrets
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

import platformdirs

AS_ROOT = os.geteuid() == 0
# A socket's path holds about 100 bytes, and its name takes 20 of them.
LONGEST_SOCKET_FOLDER = 80


def open_private(path: Path) -> TextIO:
    """Open a file to append to, which nobody else may read or lock."""
    return os.fdopen(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600), "a")


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        # Where the web server last said it was, for the links that other commands print.
        self.last_address = self.path / "address"
        self.backups = self.path / "backups"
        self.path.mkdir(mode=0o700, exist_ok=True, parents=True)
        # Root's PostgreSQL runs as someone else, who has to pass through. A folder that already
        # holds something may not be ours to open up.
        if AS_ROOT and not any(self.path.iterdir()):
            self.path.chmod(self.path.stat().st_mode | stat.S_IXOTH)

    @classmethod
    def from_environment(cls) -> DataFolder:
        if chosen := os.environ.get("TABLEKEEP_DATA"):
            return cls(Path(chosen))
        if AS_ROOT:
            return cls(Path("/var/lib/tablekeep"))
        return cls(platformdirs.user_data_path("tablekeep"))

    def secret_key(self) -> str:
        """Of several commands that race to make the key, one wins and all read that one."""
        file = self.path / "secret_key"
        if not file.exists():
            with tempfile.NamedTemporaryFile("w", dir=self.path) as draft:
                print(secrets.token_urlsafe(50), file=draft, flush=True)
                os.fsync(draft.fileno())
                with suppress(FileExistsError):
                    os.link(draft.name, file)
        return file.read_text().strip()

    @property
    def sockets(self) -> Path:
        """Where the embedded servers listen."""
        inside = self.path / "sockets"
        # PostgreSQL reads a comma as the start of another folder.
        if len(bytes(inside)) <= LONGEST_SOCKET_FOLDER and "," not in str(inside):
            return inside
        return Path("/tmp") / f"tablekeep-{hashlib.sha256(bytes(inside)).hexdigest()[:16]}"

    @contextmanager
    def lock(self, name: str) -> Iterator[Lock]:
        with open_private(self.path / f"{name}.lock") as file:
            yield Lock(file.fileno())


class Lock:
    """Held until every process that has the file open has closed it or died, however it died."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor

    def take(self) -> None:
        fcntl.flock(self.descriptor, fcntl.LOCK_EX)

    def try_to_take(self) -> bool:
        return self._attempt(fcntl.LOCK_EX)

    def is_taken(self) -> bool:
        """Whether another process holds the lock. Two checks at once do not see each other."""
        return not (self._attempt(fcntl.LOCK_SH) and self._attempt(fcntl.LOCK_UN))

    def _attempt(self, operation: int) -> bool:
        try:
            fcntl.flock(self.descriptor, operation | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True
