"""What every format of the file shares: its header, its limits, and the reasons to refuse it."""

from typing import Any, Literal, TypedDict

import msgspec
import orjson

from campaign.core.refusals import Invalid

EXTENSION, MEDIA_TYPE = "tablekeep", "application/octet-stream"
# Increase this for a change that field defaults cannot cover. Keep reading the earlier formats.
FORMAT = 2

MB = 10**6
# Limits against zip bombs. Any file may unpack to a fixed number of bytes and lines, plus more in
# proportion to its own size.
ALWAYS_UNPACKED, UNPACKED_PER_BYTE = 1_000 * MB, 20
ALWAYS_LINES, BYTES_PER_LINE = 3_000_000, 16
# A line is held in memory whole.
LONGEST_LINE = 32 * MB
LONGEST_HEADER = 1_000


class Header(TypedDict):
    tablekeep: Literal["campaign"]
    format: int


class BadFile(Invalid):
    """The file cannot be restored, and none of it is used."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "file")


class BadData(BadFile):
    def __init__(self, what: object, fault: object) -> None:
        super().__init__(f"This file's {what} is not valid: {str(fault)[:300]}")


class Newer(BadFile):
    def __init__(self) -> None:
        super().__init__("A newer release of Tablekeep made this file. Upgrade this server first.")


class Foreign(BadFile):
    def __init__(self) -> None:
        super().__init__(f"This is not a campaign's export. An export's name ends in .{EXTENSION}.")


class Damaged(BadFile):
    def __init__(self) -> None:
        super().__init__("This file has been cut short or changed since it was exported.")


class Bomb(BadFile):
    def __init__(self) -> None:
        super().__init__("This file unpacks to far more than an export of its size can.")


class LongRow(BadFile):
    def __init__(self) -> None:
        super().__init__(f"A row in this file is over the limit of {LONGEST_LINE // MB} MB.")


def check_header(text: bytes, expected: int) -> None:
    try:
        header = msgspec.json.decode(text[:LONGEST_HEADER], type=Header)
    except msgspec.DecodeError, UnicodeError:
        raise Foreign() from None
    if header["format"] != expected:
        raise Newer() if header["format"] > FORMAT else Foreign()


def in_proportion(unpacked: int, lines: int, packed: int) -> bool:
    return (
        unpacked <= ALWAYS_UNPACKED + packed * UNPACKED_PER_BYTE
        and lines <= ALWAYS_LINES + packed // BYTES_PER_LINE
    )


def as_line(value: Any) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE)


def value_of(line: bytes) -> Any:
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError:
        raise Damaged() from None
