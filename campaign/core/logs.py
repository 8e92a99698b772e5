import logging
import re

_SECRET = re.compile(r"(?<=/screen/)[0-9a-f]{20,}")


def without_screen_secrets(record: logging.LogRecord) -> bool:
    """A log filter. Django logs the path of a failed request, and a table screen's opens it."""
    record.msg, record.args = _SECRET.sub("…", record.getMessage()), ()
    return True
