"""Temporary failures of the server: a full disk, a lock timeout or an unreachable database."""

import errno
import logging

from django.db import InterfaceError, OperationalError
from psycopg.errors import DiskFull, LockNotAvailable

from campaign.core.refusals import Refusal


class Unavailable(Refusal):
    code, status = "unavailable", 503


class Busy(Unavailable):
    def __init__(self) -> None:
        super().__init__("The server is still busy with an earlier request. Try again in a moment.")


def outage(error: BaseException | None) -> Unavailable | None:
    if isinstance(error, Unavailable):
        return error
    cause = error and error.__cause__
    if isinstance(cause, LockNotAvailable):
        return Busy()
    if isinstance(cause, DiskFull) or (isinstance(error, OSError) and error.errno == errno.ENOSPC):
        return Unavailable("The server's disk is full.")
    # SQLSTATE classes: 08 is a lost connection, 53 a lack of resources and 57 a shutdown. An error
    # with no code means that PostgreSQL never answered.
    state = getattr(cause, "sqlstate", None) or "08"
    if isinstance(error, OperationalError | InterfaceError) and state[:2] in ("08", "53", "57"):
        return Unavailable("The database is not answering.")
    return None


def in_one_line(record: logging.LogRecord) -> bool:
    """A log filter that drops an outage's traceback, which every poll would otherwise repeat."""
    error = record.exc_info[1] if record.exc_info else None
    if outage(error):
        reason = str(error).partition("\n")[0]
        record.msg, record.args, record.exc_info = f"{record.getMessage()}: {reason}", (), None
    return True


def unsent_in_one_line(record: logging.LogRecord) -> bool:
    """The same for Celery beat, which logs a long traceback for each task that it cannot send."""
    if record.exc_info:
        record.msg, record.args, record.exc_info = str(record.exc_info[1]), (), None
    return True
