"""Brings the database up to date."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaign.ops.backups import clients, dumps, releases
from campaign.ops.backups.shelves import Occasion
from campaign.ops.servers.embedded import Servers


def migrate(servers: Servers) -> None:
    with safeguard(servers) as applied:
        if not applied:
            create()
        elif releases.is_older(applied):
            call_command("migrate", interactive=False, verbosity=0)


def create() -> None:
    """Give an empty database the tables that the migrations end with, all or none.

    Replaying them takes twenty times as long, since Django rebuilds its models at each step.
    """
    executor = MigrationExecutor(connection)
    with connection.schema_editor() as editor:
        for model in executor.loader.project_state().apps.get_models():
            editor.create_model(model)
        for app, name in executor.loader.disk_migrations:
            executor.recorder.record_applied(app, name)


@contextmanager
def safeguard(servers: Servers, *, always: bool = False) -> Iterator[set[releases.Migration]]:
    """For a migration: refuse a newer release's data, and first back up an older one's."""
    with turn() as database:
        migrations = releases.applied(database)
        if releases.is_newer(migrations):
            sys.exit(
                "A newer release of Tablekeep has used this data, so it was left untouched. "
                "Upgrade, or restore a backup from before that release."
            )
        if migrations and (always or releases.is_older(migrations)):
            saved = dumps.keep(servers.folder, Occasion.BEFORE_UPGRADE)
            print(f"Migrating the data. It is backed up in {saved}", file=sys.stderr)
        yield migrations


@contextmanager
def turn() -> Iterator[psycopg.Connection[Any]]:
    """Commands that start together, on any machine, go through this block one at a time."""
    try:
        holder = clients.connect()
    except psycopg.OperationalError as error:
        sys.exit(f"Cannot reach the database: {clients.first_line(error)}")
    with holder:
        holder.execute("SELECT pg_advisory_lock(hashtext('tablekeep commands'))")
        yield holder
