"""Replaces the database's contents with a backup.

It uses one transaction, and needs only to own the tables. So it works the same for the embedded
database and for a hosted one.
"""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import IO

import psycopg
from django.conf import settings
from psycopg.sql import SQL, Identifier

from campaign.ops.backups import clients, dumps, pictures, releases
from campaign.ops.backups.shelves import Failed, Occasion
from campaign.ops.servers.folder import DataFolder

# How pg_dump's own format begins, and how its plain SQL begins and ends.
ARCHIVE = b"PGDMP"
OPENING, CLOSING = b"--\n-- PostgreSQL database dump\n", b"-- PostgreSQL database dump complete\n"
END_OF_ROWS = b"\\.\n"
# Lines to skip: the roles of the server that made the backup, and commands that only psql or a
# newer PostgreSQL understands.
SKIPPED = re.compile(
    rb"--|\\(un)?restrict |SET transaction_timeout "
    rb"|(ALTER .* OWNER TO|ALTER DEFAULT PRIVILEGES|GRANT|REVOKE|COMMENT ON) .*;$"
)
PICTURES = f"{pictures.TABLE} (".encode()
LACKS_PICTURES = (
    "Of its pictures, {:,} of {:,} are missing or damaged. They belong in the folder pictures/, "
    "beside the backup. To restore it without those, add --skip-missing-pictures."
)
OTHERS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()
"""


def restore(
    folder: DataFolder,
    database: clients.Database,
    backup: IO[bytes],
    found_in: Path | None = None,
    skip_missing_pictures: bool = False,
) -> Path | None:
    """`found_in` is the backup's folder. Returns the backup of what it replaced, if any."""
    if database.execute(OTHERS).fetchone() != (0,):
        sys.exit("Something else is using the database. Stop web, worker and beat first.")
    ids = pictures.read_list(backup)
    _check(backup, accounts_for_pictures=bool(ids) or skip_missing_pictures)
    saved = None
    if clients.tables(database):
        if not _is_ours(releases.applied(database)):
            sys.exit("The database holds tables that are not Tablekeep's, so nothing was changed.")
        saved = dumps.keep(folder, Occasion.BEFORE_RESTORE, sparing=ids)
    try:
        with database.transaction():
            for table in clients.tables(database):
                database.execute(SQL("DROP TABLE public.{} CASCADE").format(Identifier(table)))
            with _script(backup) as script:
                _run(database, script)
            missing = pictures.load(database, ids, _places(folder, found_in))
            if missing and not skip_missing_pictures:
                raise Failed(LACKS_PICTURES.format(len(missing), len(ids)))
    except (Failed, psycopg.Error) as error:
        said = clients.first_line(error)
        sys.exit(f"The backup could not be loaded, so nothing was changed. {said}")
    database.execute("ANALYZE")
    if missing:
        dumps.say(f"Left out {len(missing):,} of its {len(ids):,} pictures: missing or damaged.")
    return saved


def _places(folder: DataFolder, found_in: Path | None) -> Sequence[Path]:
    """Wherever a backup's pictures may be. Any copy of a picture is as good as another."""
    copies = Path(settings.BACKUP_COPIES).expanduser() if settings.BACKUP_COPIES else None
    return [place for place in (found_in, folder.backups, copies) if place]


def _check(backup: IO[bytes], accounts_for_pictures: bool) -> None:
    """Read the whole backup first, because SQL that is cut short would load without an error."""
    migrations: set[releases.Migration] = set()
    whole = has_picture_table = False
    try:
        with _script(backup) as script:
            for line in script:
                whole = whole or line == CLOSING
                has_picture_table |= line.startswith(b"CREATE TABLE " + PICTURES)
                accounts_for_pictures |= line.startswith(b"COPY " + PICTURES)
                if line.startswith(b"COPY public.django_migrations ("):
                    migrations = _migrations(line, _rows(script))
                elif _begins_rows(line):
                    for _ in _rows(script):
                        pass
        if not whole or (has_picture_table and not accounts_for_pictures):
            raise Failed("It has been cut short.")
    except Failed as failure:
        sys.exit(f"This is not a whole backup, so nothing was changed. {failure}")
    if not _is_ours(migrations):
        sys.exit("This is not a backup of Tablekeep, so nothing was changed.")
    if releases.is_newer(migrations):
        sys.exit("A newer release of Tablekeep made this backup, so nothing was changed.")


def _is_ours(migrations: set[releases.Migration]) -> bool:
    return any(app == "campaign" for app, _ in migrations)


def _migrations(heading: bytes, rows: Iterator[bytes]) -> set[releases.Migration]:
    columns = re.findall(r"\w+", heading.decode(errors="replace").partition("(")[2])
    split = (row.decode(errors="replace").rstrip("\n").split("\t") for row in rows)
    named = (dict(zip(columns, values, strict=False)) for values in split)
    return {(row.get("app", ""), row.get("name", "")) for row in named}


def _run(database: clients.Database, script: Iterator[bytes]) -> None:
    """Run the script without psql, whose backslash commands could start other programs."""
    statements: list[bytes] = []
    for line in script:
        if _begins_rows(line):
            database.execute(b"".join(statements))
            statements.clear()
            with database.cursor().copy(line) as copy:
                for row in _rows(script):
                    copy.write(row)
        elif not SKIPPED.match(line):
            statements.append(line)
    database.execute(b"".join(statements))


def _begins_rows(line: bytes) -> bool:
    return line.startswith(b"COPY ") and line.endswith(b" FROM stdin;\n")


def _rows(script: Iterator[bytes]) -> Iterator[bytes]:
    return takewhile(END_OF_ROWS.__ne__, script)


@contextmanager
def _script(backup: IO[bytes]) -> Iterator[Iterator[bytes]]:
    """Its lines of SQL, whether it is one of our dumps or a plain one from `pg_dump`."""
    opening = os.pread(backup.fileno(), len(OPENING), 0)
    if opening.startswith(ARCHIVE):
        with clients.script_of(backup) as script:
            yield script
    elif opening == OPENING:
        backup.seek(0)
        yield backup
    else:
        raise Failed("Neither Tablekeep nor pg_dump made it.")
