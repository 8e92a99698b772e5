"""A folder's backups share their pictures: each is stored once, in `pictures/` beside the dumps.

Such a dump has no rows of the pictures' table. It ends with a list of their ids, which pg_restore
never reads.
"""

import os
import re
import shutil
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

import orjson
import psycopg

from campaign.ops.backups import shelves
from campaign.ops.backups.clients import Database

# In SQL and not through the model, since a backup may be of another release's tables.
TABLE = "public.campaign_blob"
DETAILS = ("id", "campaign_id", "hash", "media_type", "width", "height")
SIZES = ("full", "page", "thumb")
_COLUMNS = ", ".join(f'"{name}"' for name in DETAILS + SIZES)
_DETAILS_FILE = "details.json"

_FILE_NAME = re.compile(r"([a-z0-9]{76})\.zip")
# The last line of a dump. It gives the length in bytes, and the CRC, of the list before it.
_END = "tablekeep pictures {:012} {:08x}\n"
_END_PATTERN = re.compile(rb"tablekeep pictures ([0-9]{12}) ([0-9a-f]{8})\n")
_END_LENGTH = len(_END.format(0, 0))


@contextmanager
def snapshot(database: Database) -> Iterator[tuple[list[str], list[str]]]:
    """The ids of all pictures, and the options for pg_dump to dump all else as of that moment."""
    with database.transaction():
        database.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        database.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        ids = []
        if database.execute("SELECT to_regclass(%s)", [TABLE]).fetchone() != (None,):
            ids = [pk for (pk,) in database.execute(f"SELECT id FROM {TABLE} ORDER BY id")]
        if not ids:
            yield [], []
            return
        ((name,),) = database.execute("SELECT pg_export_snapshot()")
        yield ids, [f"--snapshot={name}", f"--exclude-table-data={TABLE}"]


def append_list(dump: IO[bytes], ids: Sequence[str]) -> None:
    if ids:
        listed = "".join(f"{pk}\n" for pk in ids).encode()
        dump.write(listed + _END.format(len(listed), zlib.crc32(listed)).encode())


def read_list(dump: IO[bytes]) -> list[str]:
    """Empty for a dump that is whole by itself, and for one whose list is damaged."""
    ends_at = max(0, os.fstat(dump.fileno()).st_size - _END_LENGTH)
    end = _END_PATTERN.fullmatch(os.pread(dump.fileno(), _END_LENGTH, ends_at))
    if end is None or int(end[1]) > ends_at:
        return []
    listed = os.pread(dump.fileno(), int(end[1]), ends_at - int(end[1]))
    ids = listed.decode(errors="replace").split() if zlib.crc32(listed) == int(end[2], 16) else []
    return ids if all(_FILE_NAME.fullmatch(f"{pk}.zip") for pk in ids) else []


def needed_by(backup: Path) -> list[str]:
    with backup.open("rb") as dump:
        return read_list(dump)


class PictureFolder:
    """The pictures of one folder of backups. Each is a zip of its details and its sizes."""

    def __init__(self, backups: Path) -> None:
        self.backups, self.path = backups, backups / "pictures"

    def file(self, pk: str) -> Path:
        return self.path / f"{pk}.zip"

    def held(self) -> set[str]:
        names = (_FILE_NAME.fullmatch(path.name) for path in self.path.glob("*.zip"))
        return {name[1] for name in names if name}

    def lacking(self, backup: Path) -> set[str]:
        return set(needed_by(backup)) - self.held()

    def add_from_database(self, database: Database, ids: Collection[str]) -> None:
        for pk in set(ids) - self.held():
            query = f"SELECT {_COLUMNS} FROM {TABLE} WHERE id = %s"
            (row,) = psycopg.Cursor(database).execute(query, [pk], binary=True)
            details, sizes = row[: len(DETAILS)], row[len(DETAILS) :]
            if shelves.room_in(self.backups) < sum(map(len, sizes)):
                raise shelves.NoRoom(self.backups)
            with self._adding(pk) as draft, ZipFile(draft.file, "w") as zipped:
                zipped.writestr(
                    _DETAILS_FILE, orjson.dumps(dict(zip(DETAILS, details, strict=True)))
                )
                for name, content in zip(SIZES, sizes, strict=True):
                    zipped.writestr(name, content)

    def add_copies_for(self, backup: Path) -> None:
        """Copy what a backup in another folder needs."""
        source = PictureFolder(backup.parent)
        for pk in self.lacking(backup):
            with source.file(pk).open("rb") as file, self._adding(pk) as draft:
                draft.fill_from(file)

    def read(self, pk: str) -> list[Any] | None:
        """Its row, unless its file is missing or damaged."""
        unreadable = OSError, BadZipFile, EOFError, KeyError, RuntimeError, ValueError, zlib.error
        with suppress(*unreadable), ZipFile(self.file(pk)) as zipped:
            details = orjson.loads(zipped.read(_DETAILS_FILE))
            if details["id"] == pk:
                return [*(details[name] for name in DETAILS), *map(zipped.read, SIZES)]
        return None

    def prune(self, sparing: Collection[str]) -> None:
        """Remove what no dump here needs. A dump that somebody has renamed counts too."""
        for abandoned in self.path.glob(".draft-*"):
            shutil.rmtree(abandoned)
        needless = self.held().difference(sparing)
        for backup in self.backups.glob("*"):
            if needless and backup.is_file():
                needless.difference_update(needed_by(backup))
        for pk in needless:
            self.file(pk).unlink()

    @contextmanager
    def pruned_after(self, sparing: Collection[str]) -> Iterator[None]:
        """Also after a failure, so that a backup that did not fit leaves nothing behind."""
        try:
            yield
        finally:
            self.prune(sparing)

    @contextmanager
    def _adding(self, pk: str) -> Iterator[shelves.Draft]:
        self.path.mkdir(mode=0o700, exist_ok=True)
        with shelves.drafting(self.file(pk)) as draft:
            yield draft


def load(database: Database, ids: Sequence[str], places: Sequence[Path]) -> list[str]:
    """Put pictures back from the first folder of backups that has each. Returns those not found."""
    values = ", ".join(["%s"] * len(DETAILS) + ["%b"] * len(SIZES))
    insert, missing = f"INSERT INTO {TABLE} ({_COLUMNS}) VALUES ({values})", []
    for pk in ids:
        copies = (PictureFolder(place).read(pk) for place in places)
        if row := next(filter(None, copies), None):
            psycopg.Cursor(database).execute(insert, row)
        else:
            missing.append(pk)
    return missing
