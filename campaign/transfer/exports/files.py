"""The file: gzipped lines of JSON. A header, each table's name and rows, and a checksum."""

import gzip
import hashlib
import zlib
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from io import SEEK_END, BufferedReader
from typing import IO, Any, Literal, TypedDict

import msgspec
import orjson
from django.utils import timezone

from campaign.core.refusals import Conflict, Invalid

EXTENSION, MEDIA_TYPE = "tablekeep", "application/octet-stream"
# Increase this for a change that field defaults cannot cover. Keep reading the earlier formats.
FORMAT = 1

MB = 10**6
# Limits against zip bombs. Any file may unpack to a fixed number of bytes and lines, plus more in
# proportion to its own size.
ALWAYS_UNPACKED, UNPACKED_PER_BYTE = 1_000 * MB, 20
ALWAYS_LINES, BYTES_PER_LINE = 3_000_000, 16
# A line is held in memory whole.
LONGEST_LINE = 32 * MB


class Header(TypedDict):
    tablekeep: Literal["campaign"]
    format: int


class BadFile(Invalid):
    """The file cannot be restored, and none of it is used."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "file")


class Newer(BadFile):
    def __init__(self) -> None:
        super().__init__("A newer release of Tablekeep made this file. Upgrade this server first.")


def write(file: IO[bytes], blocks: Iterable[bytes]) -> None:
    """Write blocks of whole lines. One that `verify` would take for a bomb is not compressed.

    Each is a gzip stream of its own, and gzip reads a run of them as one.
    """
    size = count = written = 0
    for block in _framed(blocks):
        size, count = size + len(block), count + block.count(b"\n")
        if len(block) > LONGEST_LINE and max(map(len, block.split(b"\n"))) >= LONGEST_LINE:
            raise Conflict(
                f"A row of this campaign is over {LONGEST_LINE // MB} MB, so its export could not "
                "be restored. The server's backups still hold all of it."
            )
        packed = gzip.compress(block, compresslevel=3)
        if not _in_proportion(size, count, written + len(packed)):
            packed = gzip.compress(block, compresslevel=0)
        written += file.write(packed)


def _framed(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Adds the header and the checksum, and joins small blocks, which would pack badly."""
    made = {"release": version("tablekeep"), "at": timezone.now()}
    waiting = bytearray(as_line({"tablekeep": "campaign", "format": FORMAT, **made}))
    digest = hashlib.sha256(waiting)
    for block in blocks:
        digest.update(block)
        waiting += block
        if len(waiting) >= MB:
            yield bytes(waiting)
            waiting.clear()
    yield bytes(waiting) + as_line({"sha256": digest.hexdigest()})


def _in_proportion(unpacked: int, lines: int, packed: int) -> bool:
    return (
        unpacked <= ALWAYS_UNPACKED + packed * UNPACKED_PER_BYTE
        and lines <= ALWAYS_LINES + packed // BYTES_PER_LINE
    )


def as_line(value: Any) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE)


def verify(file: IO[bytes]) -> str:
    """Refuse a file that is a zip bomb, too new, cut short or edited. Returns its checksum."""
    lines = _lines(file)
    last = next(lines, b"")
    try:
        header = msgspec.json.decode(last[:1_000], type=Header)
    except msgspec.DecodeError, UnicodeError:
        raise _foreign() from None
    if header["format"] != FORMAT:
        raise Newer() if header["format"] > FORMAT else _foreign()
    digest = hashlib.sha256()
    for line in lines:
        digest.update(last)
        last = line
    if last != as_line({"sha256": digest.hexdigest()}):
        raise _damaged()
    return digest.hexdigest()


def body(file: IO[bytes]) -> Iterator[Any]:
    """The value of each line between the header and the checksum of a verified file."""
    lines = _lines(file)
    next(lines)
    line = next(lines)
    for following in lines:
        try:
            yield orjson.loads(line)
        except orjson.JSONDecodeError:
            raise _damaged() from None
        line = following


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    packed = file.seek(0, SEEK_END)
    file.seek(0)
    count = size = 0
    try:
        with BufferedReader(gzip.GzipFile("", "rb", fileobj=file), MB) as unpacked:
            while line := unpacked.readline(LONGEST_LINE + 1):
                count, size = count + 1, size + len(line)
                if len(line) > LONGEST_LINE:
                    raise BadFile(
                        f"A row in this file is over the limit of {LONGEST_LINE // MB} MB."
                    )
                if not _in_proportion(size, count, packed):
                    raise BadFile("This file unpacks to far more than an export of its size can.")
                yield line
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise _damaged() if _is_gzip(file) else _foreign() from error


def _is_gzip(file: IO[bytes]) -> bool:
    file.seek(0)
    return file.read(2) == b"\x1f\x8b"


def _foreign() -> BadFile:
    return BadFile(f"This is not a campaign's export. An export's name ends in .{EXTENSION}.")


def _damaged() -> BadFile:
    return BadFile("This file has been cut short or changed since it was exported.")
