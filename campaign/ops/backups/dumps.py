"""Making a backup, and copying it to the second folder."""

import hashlib
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
from django.conf import settings
from psycopg.sql import SQL, Identifier

from campaign.ops.backups import clients, pictures, shelves, status
from campaign.ops.backups.pictures import PictureFolder
from campaign.ops.backups.shelves import BackupFolder, Failed, NoRoom, Occasion
from campaign.ops.backups.status import Trouble
from campaign.ops.servers.folder import DataFolder

# This table changes every few seconds even when nobody is playing, so it is not a reason to back
# up.
HEARTBEAT_TABLE = "campaign_heartbeat"


def keep(folder: DataFolder, occasion: Occasion, sparing: Collection[str] = ()) -> Path:
    """Make a backup in the backups folder. If it fails, Settings says so until one succeeds.

    `sparing` are pictures to keep, even if the last backup that needs them is pruned.
    """
    with folder.lock("backup") as turn:
        turn.take()
        with noting_failure(folder), clients.connect() as database:
            folder.backups.mkdir(mode=0o700, exist_ok=True)
            # Taken first, so that what is written meanwhile counts as not backed up.
            held = _fingerprint(database)
            path = folder.backups / shelves.name_for(occasion)
            _add_dump(database, path, sparing)
            note = _note_of_latest(folder)
            note.touch(mode=0o600)
            note.write_text(f"{path.name} {held}")
        status.clear(folder, Trouble.FAILED, Trouble.NO_ROOM)
    copy_latest(folder, sparing)
    return path


def _add_dump(database: clients.Database, path: Path, sparing: Collection[str]) -> None:
    shelf = PictureFolder(path.parent)
    with (
        pictures.snapshot(database) as (ids, leaving_them_out),
        shelf.pruned_after(sparing),
        BackupFolder(path.parent).adding(path.name) as draft,
    ):
        shelf.prune([*ids, *sparing])
        shelf.add_from_database(database, ids)
        with clients.dump_of(database, *leaving_them_out) as out:
            draft.fill_from(out)
        pictures.append_list(draft.file, ids)


def dump(path: Path) -> None:
    """Make a backup at a path that the operator chose. It is whole, and is never pruned."""
    with (
        _as_failed(),
        clients.connect() as database,
        shelves.drafting(path) as draft,
        clients.dump_of(database) as out,
    ):
        draft.fill_from(out)


def is_backed_up(folder: DataFolder, database: clients.Database) -> bool:
    """Whether the latest backup holds all that the database does."""
    note = _note_of_latest(folder)
    name, _, held = (note.read_text() if note.exists() else "").partition(" ")
    there = {each.path.name for each in BackupFolder(folder.backups).past()}
    if name not in there or PictureFolder(folder.backups).lacking(folder.backups / name):
        return False
    return held == _fingerprint(database)


def copy_latest(folder: DataFolder, sparing: Collection[str] = ()) -> None:
    """The second folder is never made here: if it is missing, its drive is probably unplugged."""
    with folder.lock("backup") as turn:
        turn.take()
        latest = BackupFolder(folder.backups).latest()
        try:
            if latest and settings.BACKUP_COPIES:
                _copy(latest.path, Path(settings.BACKUP_COPIES).expanduser(), sparing)
        except (Failed, OSError) as error:
            if Trouble.NOT_COPIED not in status.noted(folder):
                say(f"The backup could not be copied to {settings.BACKUP_COPIES}. {error}")
            status.note(folder, Trouble.NOT_COPIED)
        else:
            status.clear(folder, Trouble.NOT_COPIED)


def _copy(backup: Path, to: Path, sparing: Collection[str]) -> None:
    shelf = PictureFolder(to)
    if (to / backup.name).exists():
        shelf.add_copies_for(backup)
        return
    with shelf.pruned_after(sparing), BackupFolder(to).adding(backup.name) as draft:
        shelf.prune([*pictures.needed_by(backup), *sparing])
        shelf.add_copies_for(backup)
        with backup.open("rb") as file:
            draft.fill_from(file)


def say(words: str) -> None:
    with suppress(OSError):  # the terminal may be closed, or the log on the disk that filled
        print(words, file=sys.stderr)


@contextmanager
def noting_failure(folder: DataFolder) -> Iterator[None]:
    try:
        with _as_failed():
            yield
    except Failed as failure:
        status.clear(folder, Trouble.FAILED, Trouble.NO_ROOM)
        status.note(folder, Trouble.NO_ROOM if isinstance(failure, NoRoom) else Trouble.FAILED)
        raise


@contextmanager
def _as_failed() -> Iterator[None]:
    try:
        yield
    except (OSError, psycopg.Error) as error:
        raise Failed(clients.first_line(error)) from error


def _fingerprint(database: clients.Database) -> str:
    """Each row has the number of the transaction that wrote it, so any write changes the sums."""
    sums = SQL("SELECT count(*), sum(xmin::text::bigint) FROM public.{}")
    found = [
        (table, database.execute(sums.format(Identifier(table))).fetchone())
        for table in clients.tables(database)
        if table != HEARTBEAT_TABLE
    ]
    return hashlib.sha256(repr(found).encode()).hexdigest()


def _note_of_latest(folder: DataFolder) -> Path:
    return folder.path / "latest-backup"
