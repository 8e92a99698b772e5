"""Each released database, upgraded as `tablekeep up` upgrades it, in the test database's place."""

import gzip
import json
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
import time_machine
from django.conf import settings
from django.db import connection, transaction
from psycopg.sql import SQL, Identifier

from campaign.ops.servers import postgres
from tests.installation import Installation

RELEASES = sorted(Path(__file__).parent.glob("database-*"))


def recorded(release, name):
    return json.loads(gzip.decompress((release / f"{name}.json.gz").read_bytes()))


def every_row():
    """Each table's rows, by their primary keys."""
    tables = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names(cursor):
            key = connection.introspection.get_primary_key_column(cursor, table)
            query = SQL("SELECT {}, to_json(r) FROM {} r").format(
                Identifier(key), Identifier(table)
            )
            tables[table] = dict(connection.connection.execute(query))
    return tables


@contextmanager
def using(database):
    def switch(name):
        connection.close()
        connection.close_pool()
        connection.settings_dict["NAME"] = name

    usual = connection.settings_dict["NAME"]
    switch(database)
    try:
        yield
    finally:
        switch(usual)


def stop_the_database_s_clock(at):
    """Django's `Now()` calls this function, so ours goes before PostgreSQL's own."""
    stopped = "CREATE FUNCTION statement_timestamp() RETURNS timestamptz RETURN {}::timestamptz"
    with connection.cursor() as cursor:
        cursor.execute(SQL(stopped).format(at))
        cursor.execute("SET LOCAL search_path = public, pg_catalog")


@dataclass
class Upgraded:
    rows_as_released: dict
    answers: dict


@pytest.fixture(scope="module", params=RELEASES, ids=lambda release: release.name)
def upgraded_once(request, django_db_setup, django_db_blocker):
    folder, name = settings.TEST_FOLDER, "released"
    with django_db_blocker.unblock():
        with connection.cursor() as cursor:
            cursor.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
            cursor.execute(f"CREATE DATABASE {name}")
        load = [postgres.client("pg_restore"), "--dbname", postgres.address(folder, name)]
        subprocess.check_call([*load, request.param / "backup.dump"])
        with using(name), Installation() as installation:
            rows = every_row()
            installation.environment["DATABASE_URL"] = postgres.url(folder, name)
            installation.environment["REDIS_URL"] = settings.CELERY_BROKER_URL
            migrated = installation.run("migrate")
            assert migrated.returncode == 0, migrated.stderr
    return Upgraded(rows, recorded(request.param, "answers"))


@pytest.fixture
def upgraded(upgraded_once, django_db_blocker, settings):
    """As on the day that it was recorded. What a test does to it is rolled back."""
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    with (
        django_db_blocker.unblock(),
        using("released"),
        transaction.atomic(),
        time_machine.travel(upgraded_once.answers["at"]),
    ):
        stop_the_database_s_clock(upgraded_once.answers["at"])
        yield upgraded_once
        transaction.set_rollback(True)
