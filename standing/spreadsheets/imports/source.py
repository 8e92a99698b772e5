"""Reads an uploaded file or a pasted table into rows of text."""

import csv
import hashlib
import re
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from io import BytesIO, StringIO
from typing import Any, Self
from zipfile import BadZipFile, ZipFile

import orjson
from charset_normalizer import from_bytes
from django.core.files.uploadedfile import UploadedFile

from campaign.core.refusals import Invalid
from campaign.core.subjects.models import PAGE_LENGTH
from campaign.transfer.spreadsheets import limits, workbook
from campaign.transfer.spreadsheets.workbook import Tab
from campaign.transfer.spreadsheets.writing import FORMULA
from rules.labels import Captioned
from standing.spreadsheets.vocabulary import Field, RowKind

# Left to choose among all encodings, the library takes a short Western file for a Czech one.
USUAL_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "utf-32": "UTF-32",
    "cp1252": "Western (Windows)",
    "mac-roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
}
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "none": ""}
_SAMPLE = 8_000
_SECONDS = 20
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# The apostrophe that keeps a spreadsheet from running a cell as a formula.
_GUARD = re.compile(f"^'(?={FORMULA})")
_TOO_WIDE = (
    f"The sheets cover over {limits.MOST_CELLS:,} cells. Delete stray cells far from the table."
)
_FAILURES = {
    workbook.LOCKED: "This workbook has a password. Save a copy without one.",
    workbook.TOO_WIDE: _TOO_WIDE,
    -signal.SIGABRT: _TOO_WIDE,
}
_DAMAGED = "This file is damaged, or is not a spreadsheet. Save it again as XLSX, ODS or CSV."


class Lone(Captioned):
    """How to read a row that has a name and nothing else."""

    NAMES = "names", "Entries"
    HEADINGS = "headings", "Section headings"


@dataclass(frozen=True)
class Source:
    """A file or a pasted table, with the GM's settings for reading it."""

    name: str
    content: bytes | str
    encoding: str | None = None
    separator: str | None = None
    header_row: int | None = None
    kind: RowKind | None = None
    lone_cells: Lone | None = None
    columns: Mapping[str, Field] = field(default_factory=dict)
    # The page keeps its choices when the table is corrected, and a column may have gone by then.
    columns_may_be_gone: bool = field(default=False, repr=False)

    @classmethod
    def of(cls, file: UploadedFile[bytes] | None = None, text: str = "", **reading: Any) -> Self:
        if bool(file) == bool(text.strip()):
            raise Invalid("Give either a file or a pasted table.", "file")
        if not file:
            return cls("a pasted table", text, **reading)
        if (file.size or 0) > limits.MOST_BYTES:
            most = limits.MOST_BYTES // limits.MEGABYTE
            raise Invalid(f"A file can be at most {most} MB. Split this one.", "file")
        return cls(str(file.name), file.read(), **reading)

    def __str__(self) -> str:
        """What the journal keeps: enough to tell a repeat of a request from another one."""
        return f"{self.name} ({hashlib.blake2b(repr(self).encode(), digest_size=8).hexdigest()})"


@dataclass(frozen=True)
class Contents:
    tabs: list[Tab]
    # A workbook has neither.
    encoding: str | None = None
    separator: str | None = None


def read(source: Source) -> Contents:
    content = source.content
    if isinstance(content, str):
        contents = _delimited(content, None, source.separator)
    elif content.startswith((_ZIP, _OLD_EXCEL)):
        contents = Contents(_workbook(content))
    else:
        contents = _delimited(*_decoded(content, source.encoding), source.separator)
    if sum(any(row) for tab in contents.tabs for row in tab["rows"]) > limits.MOST_ROWS:
        raise Invalid(f"An import can have at most {limits.MOST_ROWS:,} rows. Split it.", "file")
    if any("\0" in cell for tab in contents.tabs for row in tab["rows"] for cell in row):
        raise _not_text()
    return contents


def _decoded(content: bytes, encoding: str | None) -> tuple[str, str]:
    # Invented names look like garbled text to the library, so its check for that is turned down.
    # It then takes the first encoding in which all of the file is valid, and tries Unicode first.
    best = from_bytes(
        content,
        cp_isolation=[encoding] if encoding else USUAL_ENCODINGS,
        steps=1,
        chunk_size=1,
        threshold=10,
        preemptive_behaviour=False,
    ).best()
    if best is None:
        raise _not_text()
    return str(best), best.encoding.replace("_", "-")


def _delimited(text: str, encoding: str | None, separator: str | None) -> Contents:
    if "\0" in text:
        raise _not_text()
    text = StringIO(text, newline=None).read()
    if separator is None:
        from clevercsv import Detector  # here, or it would be a third of each program's start

        # The library might take apostrophes for quotes, which no spreadsheet program does.
        dialect = Detector().detect(text[:_SAMPLE].replace("'", ""), delimiters=list(",;\t|"))
        if dialect is None:
            raise Invalid(
                "It is not clear what separates the columns. Choose a separator.", "separator"
            )
        separator = next(name for name, mark in SEPARATORS.items() if mark == dialect.delimiter)
    rows = list(_rows(text, SEPARATORS[separator] or "\0"))
    return Contents([{"name": "", "hidden": False, "rows": rows}], encoding, separator)


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    csv.field_size_limit(2 * PAGE_LENGTH)  # by default, less than one description may hold
    # The blank line at the end comes out as an empty row, unless an open quote has swallowed it.
    reader = csv.reader(StringIO(f"{text}\n\n"), delimiter=delimiter, skipinitialspace=True)
    number = cells = 0
    row: list[str] = []
    try:
        for row in reader:
            number, cells = number + 1, cells + (len(row) or 1)
            if cells > limits.MOST_CELLS:
                raise Invalid(_TOO_WIDE, "file")
            yield [_GUARD.sub("", cell) if cell[:1] == "'" else cell for cell in row]
    except csv.Error as error:
        raise Invalid(
            f"Row {number + 1:,} has a cell that is too long, or a quote that never closes.", "file"
        ) from error
    if row:
        raise Invalid(f'Row {number:,} opens a quote (") that never closes.', "file")


def _workbook(content: bytes) -> list[Tab]:
    if content.startswith(_ZIP) and _unpacked_size(content) > limits.MOST_UNPACKED:
        most = limits.MOST_UNPACKED // limits.MEGABYTE
        raise Invalid(f"This workbook unpacks to over {most} MB. Split it.", "file")
    command = [sys.executable, "-P", "-m", workbook.__name__]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise Invalid(f"This workbook takes over {_SECONDS} seconds to open.", "file") from error
    if done.returncode:
        raise Invalid(_FAILURES.get(done.returncode, _DAMAGED), "file")
    return list(orjson.loads(done.stdout))


def _unpacked_size(content: bytes) -> int:
    try:
        return sum(part.file_size for part in ZipFile(BytesIO(content)).infolist())
    except (BadZipFile, NotImplementedError, ValueError) as error:
        raise Invalid(_DAMAGED, "file") from error


def _not_text() -> Invalid:
    return Invalid("This is not a spreadsheet, or its text is in another encoding.", "encoding")
