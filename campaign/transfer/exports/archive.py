"""Writes and reads format 2: a zip of a header, lines of JSON, pictures and a checksum.

Nothing in it is ever extracted to the disk.
"""

import hashlib
import re
import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from io import SEEK_END, SEEK_SET, BytesIO, RawIOBase
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.utils import timezone

from campaign.core.refusals import Conflict
from campaign.transfer.exports import files
from campaign.transfer.exports.files import MB, BadFile, Damaged

HEADER, CHECKSUM = "tablekeep.json", "sha256.txt"
ROWS = re.compile(r"rows/[0-9]{6}\.jsonl")
# The hash of the picture, and the ending that says which of its sizes this is.
PICTURE = re.compile(r"pictures/([0-9a-f]{64})\.(jpg|png|webp|pdf|page\.webp|thumb\.webp)")
# A file of rows ends with the line that takes it past this size.
BLOCK = MB
# The zip's list of its files is held in memory whole. This is room for over 60,000 pictures.
LONGEST_LIST = 32 * MB
# What that list takes for each file at most, besides its name.
_LISTING = 74
# Where a zip has the name of its first file.
_FIRST_NAME = slice(30, 30 + len(HEADER))


def write(file: IO[bytes], lines: Iterable[bytes], pictures: Iterable[tuple[str, bytes]]) -> None:
    """Write a file that `Archive` accepts, or raise `Conflict`. `pictures` are names and bytes."""
    made = {"release": version("tablekeep"), "at": timezone.now()}
    with ZipFile(file, "w") as zipped:
        writer = _Writer(zipped)
        writer.add(HEADER, files.as_line({"tablekeep": "campaign", "format": files.FORMAT, **made}))
        for number, block in enumerate(_blocks(lines), 1):
            writer.add_rows(f"rows/{number:06}.jsonl", block)
        for name, content in pictures:
            writer.add(name, content)
        writer.add(CHECKSUM, f"{writer.digest.hexdigest()}\n".encode())


class _Writer:
    def __init__(self, zipped: ZipFile) -> None:
        self.zipped, self.digest = zipped, hashlib.sha256()
        self.unpacked = self.packed = self.lines = self.listed = 0

    def add_rows(self, name: str, block: bytes) -> None:
        """Rows that a restore might take for a zip bomb are not compressed."""
        self.lines += block.count(b"\n")
        safe = files.in_proportion(self.unpacked + len(block), self.lines, self.packed)
        self.add(name, block, ZIP_DEFLATED if safe else ZIP_STORED)

    def add(self, name: str, content: bytes, method: int = ZIP_STORED) -> None:
        self.listed += _LISTING + len(name)
        if self.listed > LONGEST_LIST:
            raise _unrestorable("This campaign has too many pictures for one file")
        info = ZipInfo(name, timezone.localtime().timetuple()[:6])
        self.zipped.writestr(info, content, method, compresslevel=3)
        self.unpacked += info.file_size
        self.packed += info.compress_size
        self.digest.update(name.encode())
        self.digest.update(content)


def _blocks(lines: Iterable[bytes]) -> Iterator[bytes]:
    block = bytearray()
    for line in lines:
        if len(line) > files.LONGEST_LINE:
            raise _unrestorable(f"A row of this campaign is over {files.LONGEST_LINE // MB} MB")
        block += line
        if len(block) >= BLOCK:
            yield bytes(block)
            block.clear()
    if block:
        yield bytes(block)


def _unrestorable(reason: str) -> Conflict:
    return Conflict(
        f"{reason}, so its export could not be restored. The server's backups still hold all of it."
    )


class Archive:
    """Opening one refuses a file that is a zip bomb, too new, cut short or edited."""

    def __init__(self, file: IO[bytes]) -> None:
        self.size = file.seek(0, SEEK_END)
        file.seek(0)
        start = file.read(_FIRST_NAME.stop)
        if not (start.startswith(b"PK") and start[_FIRST_NAME] == HEADER.encode()):
            raise files.Foreign()
        with _as_damaged():
            self.zipped = ZipFile(_ShortReads(file))
        self.members = self.zipped.infolist()
        self._check_header()
        self._check_list()
        self.checksum = self._check_contents()

    def body(self) -> Iterator[Any]:
        """The value of each line of rows."""
        for member in self.members:
            if ROWS.fullmatch(member.filename):
                yield from map(files.value_of, BytesIO(self.read(member)))

    def pictures(self) -> dict[str, dict[str, ZipInfo]]:
        """By hash, and then by the ending of the name."""
        found: dict[str, dict[str, ZipInfo]] = {}
        for member in self.members:
            if named := PICTURE.fullmatch(member.filename):
                found.setdefault(named[1], {})[named[2]] = member
        return found

    def read(self, member: ZipInfo) -> bytes:
        content = BytesIO()
        content.writelines(self._chunks(member))
        return content.getvalue()

    def _chunks(self, member: ZipInfo) -> Iterator[bytes]:
        """`zipfile` stops at the size that the list gives. The other methods ignore that size."""
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Damaged()
        with _as_damaged(), self.zipped.open(member) as content:
            while chunk := content.read(MB):
                yield chunk

    def _check_header(self) -> None:
        """It is read first, because a later format may have other files and limits."""
        first = next(iter(self.members), None)
        if first is None or (first.filename, first.header_offset) != (HEADER, 0):
            raise Damaged()
        files.check_header(next(self._chunks(first), b""), expected=files.FORMAT)

    def _check_list(self) -> None:
        """All that can be checked without unpacking anything."""
        names = {member.filename for member in self.members}
        if len(names) < len(self.members) or self.members[-1].filename != CHECKSUM:
            raise Damaged()
        for member in self.members:
            name = member.filename
            if ROWS.fullmatch(name):
                if member.file_size > BLOCK + files.LONGEST_LINE:
                    raise files.LongRow()
            elif not (PICTURE.fullmatch(name) or name in (HEADER, CHECKSUM)):
                raise BadFile(f"This file holds {name[:80]!r}, which is no part of an export.")
            elif member.compress_type != ZIP_STORED or member.file_size != member.compress_size:
                raise Damaged()
        # The files of a bomb may overlap, and so add up to more than the zip.
        packed = sum(member.compress_size for member in self.members)
        unpacked = sum(member.file_size for member in self.members)
        if packed > self.size or not files.in_proportion(unpacked, 0, self.size):
            raise files.Bomb()

    def _check_contents(self) -> str:
        digest, lines = hashlib.sha256(), 0
        for member in self.members[:-1]:
            digest.update(member.filename.encode())
            has_rows = ROWS.fullmatch(member.filename)
            for chunk in self._chunks(member):
                digest.update(chunk)
                lines += chunk.count(b"\n") if has_rows else 0
                if not files.in_proportion(0, lines, self.size):
                    raise files.Bomb()
        if next(self._chunks(self.members[-1]), b"") != f"{digest.hexdigest()}\n".encode():
            raise Damaged()
        return digest.hexdigest()


class _ShortReads(RawIOBase):
    """`zipfile` reads the list of files in one call, however long the zip says that it is."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file

    def read(self, size: int = -1, /) -> bytes:
        if size > max(LONGEST_LIST, MB):
            raise BadFile("This file lists far more files than an export can hold.")
        return self.file.read(size)

    def seek(self, offset: int, whence: int = SEEK_SET, /) -> int:
        return self.file.seek(offset, whence)

    def seekable(self) -> bool:
        return True


@contextmanager
def _as_damaged() -> Iterator[None]:
    """`zipfile` raises `RuntimeError` for encryption, and several others for a wrong offset."""
    try:
        yield
    except (
        BadZipFile,
        EOFError,
        OSError,
        OverflowError,
        RuntimeError,
        ValueError,
        struct.error,
        zlib.error,
    ) as error:
        raise Damaged() from error
