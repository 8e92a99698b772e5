"""A folder of backups: their names, which of them are kept, and the room that they may take."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from itertools import pairwise
from pathlib import Path
from typing import IO

TIME_FORMAT = "%Y-%m-%d-%H%M%S"
# How many to keep of each kind that is not automatic, so that one kind cannot push out another.
KEPT = 10
# Of the automatic ones: the last 5, and the last of each of 24 hours, 14 days and 12 weeks.
# Only periods that have a backup count, so a month without play removes nothing.
PERIODS = {TIME_FORMAT: 5, "%F %H": 24, "%F": 14, "%G %V": 12}
# This many of the latest backups are kept however full the disk is.
LAST_TO_GO = 2
# Left free for the database. On a small disk it is a twentieth instead.
RESERVE = 256 * 2**20
CHUNK = 2**20


class Occasion(StrEnum):
    HOURLY = "hourly"
    GAME_SESSION = "game-session"
    STOP = "stop"
    DAILY = "daily"  # the first release's, which are thinned along with ours
    BY_HAND = "by-hand"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"


AUTOMATIC = {Occasion.HOURLY, Occasion.GAME_SESSION, Occasion.STOP, Occasion.DAILY}


class Failed(Exception):
    """Says why no backup was made."""


class NoRoom(Failed):
    def __init__(self, folder: Path) -> None:
        super().__init__(f"The disk that holds {folder} is nearly full.")


@dataclass(frozen=True, order=True)
class Backup:
    at: datetime
    occasion: Occasion
    path: Path


class BackupFolder:
    """A folder of backups. Files that Tablekeep did not name are left alone."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def backups(self) -> list[Backup]:
        """Oldest first."""
        found = []
        for path in self.path.glob("????-??-??-??????-*.dump"):
            with suppress(ValueError):
                at = datetime.strptime(path.name[:17], TIME_FORMAT).replace(tzinfo=UTC)
                found.append(Backup(at, Occasion(path.stem[18:]), path))
        return sorted(found)

    def past(self) -> list[Backup]:
        """Skips those with a future date, which a wrong clock gave them."""
        now = datetime.now(UTC)
        return [each for each in self.backups() if each.at <= now]

    def latest(self) -> Backup | None:
        return max(self.past(), default=None)

    @contextmanager
    def adding(self, name: str) -> Iterator[Draft]:
        """Add a backup. Old ones are pruned only after the new one is safely written."""
        for abandoned in self.path.glob(".draft-*"):
            if abandoned.is_dir():
                shutil.rmtree(abandoned)
        self._make_room()
        with drafting(self.path / name) as draft:
            yield draft
        self._prune(sparing=name)

    def _prune(self, sparing: str) -> None:
        """Prune future-dated backups separately: either their dates or today's clock is wrong."""
        past = self.past()
        for group in (past, [each for each in self.backups() if each not in past]):
            for old in set(group) - _worth_keeping(group):
                if old.path.name != sparing:
                    old.path.unlink()

    def _make_room(self) -> None:
        """Remove backups until they fit in half of the space, leaving half for the database."""
        sizes = {each: each.path.stat().st_size for each in self.backups()}
        past = self.past()
        needed = sizes[past[-1]] if past else 0
        spare = [b for b in sizes if b.occasion in AUTOMATIC and b not in past[-LAST_TO_GO:]]
        room = room_in(self.path)
        if room + sum(sizes[each] for each in spare) < needed:
            raise NoRoom(self.path)  # removing them would lose them for nothing
        while spare and sum(sizes.values()) + needed > room - needed:
            crowded = _most_crowded(spare)
            crowded.path.unlink()
            spare.remove(crowded)
            room += sizes.pop(crowded)


def name_for(occasion: Occasion) -> str:
    return f"{datetime.now(UTC):{TIME_FORMAT}}-{occasion}.dump"


def room_in(folder: Path) -> int:
    disk = shutil.disk_usage(folder)
    return disk.free - min(RESERVE, disk.total // 20)


@dataclass(frozen=True)
class Draft:
    file: IO[bytes]
    folder: Path

    def fill_from(self, source: IO[bytes]) -> None:
        while chunk := source.read(CHUNK):
            if room_in(self.folder) < len(chunk):
                raise NoRoom(self.folder)
            self.file.write(chunk)


@contextmanager
def drafting(path: Path) -> Iterator[Draft]:
    """A private file, which gets its name only when it is whole and on the disk."""
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=path.parent) as drafts:
        draft = Path(drafts, "file")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            yield Draft(file, path.parent)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    with suppress(OSError):  # some network drives cannot sync a folder
        os.fsync(folder)
    os.close(folder)


def _worth_keeping(backups: Sequence[Backup]) -> set[Backup]:
    kept: set[Backup] = set()
    for occasion in set(Occasion) - AUTOMATIC:
        kept.update([each for each in backups if each.occasion is occasion][-KEPT:])
    for period, count in PERIODS.items():
        last_in = {f"{each.at:{period}}": each for each in backups if each.occasion in AUTOMATIC}
        kept.update(list(last_in.values())[-count:])
    return kept


def _most_crowded(backups: Sequence[Backup]) -> Backup:
    """The backup that is closest in time to the one before it, and so the least missed."""
    gaps = [timedelta.max, *(later.at - earlier.at for earlier, later in pairwise(backups))]
    return min(zip(gaps, backups, strict=True))[1]
