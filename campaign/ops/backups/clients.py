"""Connects to the configured database, and runs pg_dump and pg_restore."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import psycopg
from django.db import connection
from psycopg.conninfo import make_conninfo

from campaign.ops.backups.shelves import Failed
from campaign.ops.servers import postgres

Database = psycopg.Connection[Any]


def connect() -> Database:
    """Outside Django's pool, so that it ends with its `with` block."""
    return psycopg.connect(**connection.get_connection_params(), autocommit=True)


def tables(database: Database) -> list[str]:
    found = database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return sorted(name for (name,) in found)


def first_line(error: object) -> str:
    return str(error).strip().partition("\n")[0]


@contextmanager
def dump_of(database: Database, *more: str) -> Iterator[IO[bytes]]:
    """`more` are further options for pg_dump."""
    given = connection.get_connection_params()
    address = {name: value for name, value in given.items() if type(value) in (str, int)}
    environment = dict(os.environ)
    # Anybody on the machine can read a command line, so the password is not put in it.
    if password := address.pop("password", ""):
        environment["PGPASSWORD"] = password
    encrypted, release = database.pgconn.ssl_in_use, database.info.server_version // 10_000
    if not encrypted:
        address["sslmode"] = "disable"
    # The pg_dump that comes with Tablekeep has no TLS, and refuses a server newer than itself.
    beyond_ours = encrypted or release > postgres.VERSION
    installed = _installed("pg_dump", release) if beyond_ours else None
    options = ["--format=custom", "--schema=public", "--no-password", "--lock-wait-timeout=60s"]
    command = [installed or postgres.client("pg_dump"), *options, *more, make_conninfo(**address)]
    try:
        with _output(command, env=environment, stdin=subprocess.DEVNULL) as dump:
            yield dump
    except ProgramFailed as failure:
        if beyond_ours and not installed:
            raise Failed(f"{failure}. Put pg_dump {release} or later on the PATH.") from None
        raise


@contextmanager
def script_of(dump: IO[bytes]) -> Iterator[IO[bytes]]:
    """The SQL in one of our dumps. This touches no database."""
    program = _installed("pg_restore", postgres.VERSION + 1) or postgres.client("pg_restore")
    os.lseek(dump.fileno(), 0, os.SEEK_SET)
    with _output([program, "--file=-", "--schema=public"], stdin=dump) as script:
        yield script


class ProgramFailed(Failed):
    """Its message is the first line of the program's error output."""


@contextmanager
def _output(command: list[str | Path], **options: Any) -> Iterator[IO[bytes]]:
    with tempfile.TemporaryFile() as errors:
        # In a group of its own, so that the Ctrl-C that stops the server lets it finish.
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, process_group=0, **options
        ) as process:
            assert process.stdout
            yield process.stdout
        if process.returncode:
            errors.seek(0)
            said = first_line(errors.read().decode(errors="replace"))
            raise ProgramFailed(said or f"{Path(command[0]).name} died")


def _installed(program: str, least: int) -> str | None:
    """The operator's own copy, if it is of this release of PostgreSQL or a later one."""
    if path := shutil.which(program):
        said = subprocess.run([path, "--version"], capture_output=True, text=True).stdout
        if (release := re.search(r"\d+", said)) and int(release[0]) >= least:
            return path
    return None
