"""The file: gzipped lines of JSON. A header, each table's name and rows, and a checksum."""

import hashlib
import zlib
from collections.abc import Iterable, Iterator
from gzip import BadGzipFile, GzipFile
from importlib.metadata import version
from io import SEEK_END, BufferedReader
from typing import IO, Any, Literal, TypedDict

import msgspec
import orjson
from django.utils import timezone

from campaign.refusals import Invalid

EXTENSION, MEDIA_TYPE = "tablekeep", "application/octet-stream"
# Raise it for a change that defaults cannot cover, and go on reading the earlier ones.
FORMAT = 1

MB = 10**6
LARGEST_FILE, LARGEST_UNPACKED, LONGEST_LINE = 100 * MB, 1_000 * MB, 32 * MB
MOST_LINES = 3_000_000


class Header(TypedDict):
    tablekeep: Literal["campaign"]
    format: int


class Unfit(Invalid):
    """The file is refused whole."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "file")


class Newer(Unfit):
    def __init__(self) -> None:
        super().__init__("A newer release of Tablekeep made this file. Upgrade this server first.")


def write(file: IO[bytes], blocks: Iterable[bytes]) -> None:
    """Each block is some whole lines."""
    made = {"release": version("tablekeep"), "at": timezone.now()}
    header = as_line({"tablekeep": "campaign", "format": FORMAT, **made})
    digest = hashlib.sha256(header)
    with GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
        packed.write(header)
        for block in blocks:
            digest.update(block)
            packed.write(block)
        packed.write(as_line({"sha256": digest.hexdigest()}))


def as_line(value: Any) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE)


def verify(file: IO[bytes]) -> str:
    """Refuse what is too large, newer, cut short or edited, before any of it is used."""
    if file.seek(0, SEEK_END) > LARGEST_FILE:
        raise Unfit(f"This file is over the limit of {LARGEST_FILE // MB} MB.")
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
    file.seek(0)
    count = size = 0
    try:
        with BufferedReader(GzipFile("", "rb", fileobj=file), MB) as unpacked:
            while line := unpacked.readline(LONGEST_LINE + 1):
                count, size = count + 1, size + len(line)
                if len(line) > LONGEST_LINE:
                    raise Unfit(f"A row in this file is over the limit of {LONGEST_LINE // MB} MB.")
                if count > MOST_LINES or size > LARGEST_UNPACKED:
                    limits = f"{MOST_LINES:,} rows or {LARGEST_UNPACKED // MB:,} MB"
                    raise Unfit(f"Unpacked, this file is over the limit of {limits}.")
                yield line
    except (BadGzipFile, EOFError, zlib.error) as error:
        raise _damaged() if _is_gzip(file) else _foreign() from error


def _is_gzip(file: IO[bytes]) -> bool:
    file.seek(0)
    return file.read(2) == b"\x1f\x8b"


def _foreign() -> Unfit:
    return Unfit(f"This is not a campaign's export. The name of one ends in .{EXTENSION}.")


def _damaged() -> Unfit:
    return Unfit("This file has been cut short or changed since it was exported.")
