"""Reads format 1: gzipped lines of JSON. A header, each table's name and rows, and a checksum."""

import gzip
import hashlib
import zlib
from collections.abc import Iterator
from io import SEEK_END, BufferedReader
from typing import IO, Any

from campaign.transfer.exports import files


def is_format_1(file: IO[bytes]) -> bool:
    file.seek(0)
    return file.read(2) == b"\x1f\x8b"


def verify(file: IO[bytes]) -> str:
    """Refuse a file that is a zip bomb, cut short or edited. Returns its checksum."""
    lines = _lines(file)
    last = next(lines, b"")
    files.check_header(last, expected=1)
    digest = hashlib.sha256()
    for line in lines:
        digest.update(last)
        last = line
    if last != files.as_line({"sha256": digest.hexdigest()}):
        raise files.Damaged()
    return digest.hexdigest()


def body(file: IO[bytes]) -> Iterator[Any]:
    """The value of each line between the header and the checksum of a verified file."""
    lines = _lines(file)
    next(lines)
    line = next(lines)
    for following in lines:
        yield files.value_of(line)
        line = following


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    packed = file.seek(0, SEEK_END)
    file.seek(0)
    count = size = 0
    try:
        with BufferedReader(gzip.GzipFile("", "rb", fileobj=file), files.MB) as unpacked:
            while line := unpacked.readline(files.LONGEST_LINE + 1):
                count, size = count + 1, size + len(line)
                if len(line) > files.LONGEST_LINE:
                    raise files.LongRow()
                if not files.in_proportion(size, count, packed):
                    raise files.Bomb()
                yield line
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise files.Damaged() from error
