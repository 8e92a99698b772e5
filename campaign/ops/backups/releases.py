"""Which release a database is from, told by the migrations that it has had."""

from typing import Any

from django.db.migrations.loader import MigrationLoader
from psycopg import Connection

Migration = tuple[str, str]


def applied(database: Connection[Any]) -> set[Migration]:
    if database.execute("SELECT to_regclass('public.django_migrations')").fetchone() == (None,):
        return set()
    return set(database.execute("SELECT app, name FROM public.django_migrations").fetchall())


def is_newer(migrations: set[Migration]) -> bool:
    ours = MigrationLoader(None).disk_migrations
    squashed = {name for migration in ours.values() for name in migration.replaces}
    return bool(migrations - ours.keys() - squashed)


def is_older(migrations: set[Migration]) -> bool:
    return bool(MigrationLoader(None).disk_migrations.keys() - migrations)
