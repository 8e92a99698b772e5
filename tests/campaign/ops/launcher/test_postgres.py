import os
import shutil
from types import SimpleNamespace

import psycopg
import pytest
from django.db import connection

from campaign.core.accounts.models import User
from campaign.ops.servers import postgres
from campaign.ops.servers.folder import DataFolder


def test_the_embedded_database_listens_on_no_port_and_knows_unicode_case(db):
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_setting('listen_addresses'), lower('ÉOWYN')")
        assert cursor.fetchone() == ("", "éowyn")


def test_the_first_query_succeeds_when_every_pooled_connection_has_died(transactional_db, settings):
    connection.close()
    connection.close_pool()  # a new one, of which no earlier test holds a connection
    connection.pool.open()
    pooled = [connection.pool.getconn() for _ in range(settings.DATABASE_CONNECTIONS)]
    with psycopg.connect(os.environ["DATABASE_URL"]) as outsider:
        for each in pooled:
            outsider.execute("SELECT pg_terminate_backend(%s, 5000)", [each.info.backend_pid])
            connection.pool.putconn(each)

    assert not User.objects.exists()


def test_a_start_on_a_full_disk_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    folder = DataFolder(tmp_path)
    with folder.lock("servers") as lock, pytest.raises(SystemExit, match="is full; make room"):
        postgres.server(folder, lock, durable=False)
