from typing import Any

import psycopg
from django.conf import settings
from django.db.backends.postgresql import base
from psycopg.pq import Format
from psycopg_pool import ConnectionPool

_TIMES: Any = psycopg.adapters.get_loader(psycopg.postgres.types["timestamptz"].oid, Format.TEXT)


def limit_lock_waits() -> None:
    """For the web server and workers. Migrations and restores wait for locks without a limit."""
    DatabaseWrapper.seconds_for_a_lock = settings.SECONDS_TO_WAIT


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool | None  # none for the connection that makes a database
    seconds_for_a_lock = 0
    # See `keeping_its_plan`.
    keeps_plans = False

    def _configure_connection(self, connection: psycopg.Connection[Any]) -> bool:
        # For reads that are `keeping_its_plan`. In `OPTIONS` it would reach pg_dump, and stop it.
        connection.prepare_threshold = 1
        if self.seconds_for_a_lock:
            limit = f"{self.seconds_for_a_lock}s"
            connection.execute("SELECT set_config('lock_timeout', %s, false)", [limit])
        changed = super()._configure_connection(connection)  # type: ignore[misc]
        return bool(changed or self.seconds_for_a_lock)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        connection = self._borrow(conn_params)
        try:
            self.pool.check_connection(connection)
        except psycopg.OperationalError:
            # The others have likely died too. `CONN_HEALTH_CHECKS` would find them one at a time,
            # doubling a pause of a second between each, and time out before it reached a live one.
            self.pool.putconn(connection)
            self.pool.check()
            return self._borrow(conn_params)
        return connection

    def create_cursor(self, name: str | None = None) -> Any:
        # Django's usual cursor puts the values into the SQL, so it can prepare no statement.
        binds = self.keeps_plans and not name
        cursor = psycopg.Cursor(self.connection) if binds else super().create_cursor(name)
        # Django converts each timestamp to UTC in Python. The connection is in UTC already.
        cursor.adapters.register_loader("timestamptz", _TIMES)
        return cursor

    def _borrow(self, conn_params: dict[str, Any]) -> Any:
        assert self.pool
        if not self.pool.get_stats()["pool_available"]:
            # If the database is down, this fails at once. The pool would wait for its timeout.
            psycopg.connect(**conn_params).close()
        return super().get_new_connection(conn_params)
