"""A bare cluster, since a whole server starts slowly."""

import shutil

import psycopg
import pytest
from django.db import connection
from psycopg.conninfo import conninfo_to_dict

from campaign.ops.servers import postgres
from campaign.ops.servers.folder import DataFolder
from tests.installation import Installation


@pytest.fixture(scope="package")
def cluster():
    with Installation() as installation:
        folder = DataFolder(installation.data)
        with folder.lock("servers") as lock, postgres.server(folder, lock, durable=False):
            yield folder


@pytest.fixture
def sql(cluster):
    def run(statement, *values):
        with psycopg.connect(postgres.address(cluster), autocommit=True) as database:
            cursor = database.execute(statement, values or None)
            return cursor.description and cursor.fetchall()

    return run


@pytest.fixture
def folder(cluster, sql, settings, monkeypatch):
    """Its database is the one in use, is of an older release, and holds a note."""
    settings.MIGRATION_MODULES, settings.DATA_FOLDER = {}, str(cluster.path)
    address = conninfo_to_dict(postgres.address(cluster))
    monkeypatch.setattr(connection, "get_connection_params", lambda: address)
    shutil.rmtree(cluster.backups, ignore_errors=True)
    for mark in cluster.path.glob("backup.*"):
        mark.unlink()
    sql("""
        DROP SCHEMA public CASCADE; CREATE SCHEMA public;
        CREATE TABLE django_migrations AS SELECT 'campaign' app, '0001_initial' AS name;
        CREATE TABLE note AS SELECT 'first' AS text;
        CREATE TABLE campaign_gamesession AS SELECT '' AS closed_on;
        CREATE TABLE campaign_heartbeat AS SELECT now() AS at
    """)
    return cluster
