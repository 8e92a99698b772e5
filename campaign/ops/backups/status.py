"""How the backups are going, for Settings. It is kept in the data folder, beside them."""

from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TypedDict

from django.conf import settings

from campaign.ops.backups.shelves import BackupFolder
from campaign.ops.servers.folder import DataFolder

# The lock that is held by whichever process makes the automatic backups.
WATCH = "backup-watch"


class Trouble(StrEnum):
    """GMs see only these, because PostgreSQL's messages may reveal the server's hosts and paths."""

    FAILED = "failed"
    NO_ROOM = "no_room"
    NOT_COPIED = "not_copied"
    NOT_RUNNING = "not_running"


class BackupStatus(TypedDict):
    last_at: datetime | None
    troubles: list[Trouble]


def current() -> BackupStatus:
    folder = DataFolder(Path(settings.DATA_FOLDER))
    latest, troubles = BackupFolder(folder.backups).latest(), noted(folder)
    with suppress(OSError), folder.lock(WATCH) as watch:
        if not watch.is_taken():
            troubles.append(Trouble.NOT_RUNNING)
    return {"last_at": latest.at if latest else None, "troubles": troubles}


def noted(folder: DataFolder) -> list[Trouble]:
    return [trouble for trouble in Trouble if _mark(folder, trouble).exists()]


def note(folder: DataFolder, trouble: Trouble) -> None:
    """The mark is an empty file, which even a full disk nearly always has room for."""
    with suppress(OSError):
        _mark(folder, trouble).touch(mode=0o600)


def clear(folder: DataFolder, *troubles: Trouble) -> None:
    for trouble in troubles:
        _mark(folder, trouble).unlink(missing_ok=True)


def _mark(folder: DataFolder, trouble: Trouble) -> Path:
    return folder.path / f"backup.{trouble}"
