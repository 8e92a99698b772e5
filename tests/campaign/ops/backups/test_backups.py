"""Making and restoring backups, with the real programs."""

import subprocess
from pathlib import Path
from random import Random

import psycopg
import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from campaign.ops.backups import clients, dumps, restoring
from campaign.ops.backups.shelves import BackupFolder, Occasion
from campaign.ops.launcher import file_commands, schema
from campaign.ops.servers import postgres
from campaign.ops.servers.embedded import Servers
from campaign.ops.servers.folder import DataFolder
from tests.installation import eventually

RELEASED = Path(__file__).parents[3] / "released/database-1/backup.dump"
NOTE = "SELECT text FROM note"
PICTURES = """
    CREATE TABLE campaign_blob (id text PRIMARY KEY, campaign_id text, hash text, media_type text,
        width int, height int, "full" bytea, page bytea, thumb bytea)
"""


def add_picture(sql, letter):
    sizes = [Random(letter).randbytes(size) for size in (50_000, 500, 0)]
    row = ("c" * 12 + letter * 64, "c" * 12, letter * 64, "image/png", 4, 3, *sizes)
    sql(f"INSERT INTO campaign_blob VALUES ({', '.join(['%s'] * len(row))})", *row)
    return row


def restore(folder, path, **options):
    with path.open("rb") as file, clients.connect() as database:
        eventually(lambda: database.execute(restoring.OTHERS).fetchone() == (0,))
        return restoring.restore(folder, database, file, path.parent, **options)


def occasions(folder):
    return [each.occasion for each in BackupFolder(folder.backups).backups()]


def plain_sql(folder):
    """As the first release's manual had it made under containers."""
    return subprocess.check_output([postgres.client("pg_dump"), postgres.address(folder)])


def test_restoring_saves_what_it_replaces_and_leaves_none_of_it(folder, sql):
    first = dumps.keep(folder, Occasion.BY_HAND)
    sql("UPDATE note SET text = 'second'; CREATE TABLE later ()")

    second = restore(folder, first)
    assert (sql(NOTE), sql("SELECT to_regclass('later')")) == ([("first",)], [(None,)])
    restore(folder, second)
    assert sql(NOTE) == [("second",)]


def test_the_first_releases_backups_restore_in_either_form(folder, sql, tmp_path):
    counts = "SELECT (SELECT count(*) FROM campaign_seat), (SELECT count(*) FROM campaign_entry)"
    restore(folder, RELEASED)
    [held] = sql(counts)
    assert min(held) > 0
    awkward = "\\.\n-- a\tline\nGRANT x;\nCOPY a FROM stdin;\n🜂"
    sql("CREATE TABLE note AS SELECT %s::text AS text", awkward)
    (tmp_path / "tablekeep.sql").write_bytes(plain_sql(folder))
    sql("TRUNCATE campaign_seat, note CASCADE")

    restore(folder, tmp_path / "tablekeep.sql")
    assert (sql(counts), sql(NOTE)) == ([held], [(awkward,)])


def test_a_broken_foreign_or_newer_backup_changes_nothing(folder, sql, tmp_path):
    dumps.dump(tmp_path / "cut")
    (tmp_path / "cut").write_bytes((tmp_path / "cut").read_bytes()[:-30])
    (tmp_path / "cut.sql").write_bytes(plain_sql(folder).partition(b"COPY public.note")[0])
    (tmp_path / "text").write_text("DROP TABLE note;")
    sql("UPDATE django_migrations SET name = '0999_later'")
    dumps.dump(tmp_path / "newer")
    sql("DELETE FROM django_migrations; UPDATE note SET text = 'second'")
    dumps.dump(tmp_path / "foreign")

    reasons = dict.fromkeys(["cut", "cut.sql", "text"], "not a whole backup")
    for name, reason in (reasons | {"newer": "newer", "foreign": "not a backup of"}).items():
        with pytest.raises(SystemExit, match=reason):
            restore(folder, tmp_path / name)
    with pytest.raises(SystemExit, match="not Tablekeep's"):
        restore(folder, RELEASED)
    assert (sql(NOTE), occasions(folder)) == ([("second",)], [])


def test_one_that_fails_halfway_changes_nothing_and_runs_no_program(folder, sql, tmp_path):
    shell = f"\\! touch {tmp_path}/ran\n".encode()
    (tmp_path / "bad.sql").write_bytes(plain_sql(folder) + shell)
    sql("UPDATE note SET text = 'second'")
    with pytest.raises(SystemExit, match="could not be loaded"):
        restore(folder, tmp_path / "bad.sql")
    assert (sql(NOTE), (tmp_path / "ran").exists()) == ([("second",)], False)


def test_a_database_that_is_in_use_is_not_replaced(folder):
    with (
        dumps.keep(folder, Occasion.BY_HAND).open("rb") as file,
        clients.connect(),
        clients.connect() as database,
        pytest.raises(SystemExit, match="Stop web, worker and beat"),
    ):
        restoring.restore(folder, database, file)


@pytest.mark.parametrize("given_in", ["PGPASSWORD", "DATABASE_URL"])
def test_an_ordinary_user_with_a_password_does_it_all(folder, sql, monkeypatch, given_in):
    rules = folder.path / f"postgres/{postgres.VERSION}/pg_hba.conf"
    rules.write_text("local all tenant scram-sha-256\nlocal all all trust\n")
    sql("DROP DATABASE IF EXISTS rented WITH (FORCE)")
    sql("DROP ROLE IF EXISTS tenant; CREATE ROLE tenant LOGIN PASSWORD 'a: b'")
    sql("CREATE DATABASE rented OWNER tenant")
    sql("SELECT pg_reload_conf()")
    sql(PICTURES)
    picture = add_picture(sql, "a")
    made_by_another_user = dumps.keep(folder, Occasion.BY_HAND)
    address = connection.get_connection_params()
    address |= {"user": "tenant", "dbname": "rented"}
    with pytest.raises(psycopg.OperationalError, match="password"):
        clients.connect()
    if given_in == "PGPASSWORD":
        monkeypatch.setenv("PGPASSWORD", "a: b")
    else:
        address["password"] = "a: b"

    assert restore(folder, made_by_another_user) is None
    with schema.safeguard(Servers(folder)), clients.connect() as database:
        database.execute("UPDATE note SET text = 'migrated'")
    (saved,) = folder.backups.glob("*-before-upgrade.dump")
    assert restore(folder, saved)
    with clients.connect() as database:
        assert database.execute(NOTE).fetchall() == [("first",)]
        assert database.execute("SELECT * FROM campaign_blob").fetchall() == [picture]


def test_an_older_releases_data_is_backed_up_before_it_is_migrated_and_only_then(folder, sql):
    with schema.safeguard(Servers(folder)):
        sql("UPDATE note SET text = 'migrated'")
    (saved,) = folder.backups.glob("*-before-upgrade.dump")
    restore(folder, saved)
    assert sql(NOTE) == [("first",)]

    saved.unlink()
    for app, name in MigrationLoader(None).disk_migrations:
        sql("INSERT INTO django_migrations VALUES (%s, %s)", app, name)
    with schema.safeguard(Servers(folder)):
        assert occasions(folder) == ["before-restore"]


def test_a_newer_releases_data_is_refused_untouched(folder, sql):
    sql("INSERT INTO django_migrations VALUES ('standing', '0999_later')")
    with pytest.raises(SystemExit, match="newer release"):
        schema.migrate(Servers(folder))
    assert sql("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == [(4,)]


def test_so_is_a_folder_with_a_newer_postgresql(installation):
    folder = DataFolder(installation.data)
    (folder.path / "postgres/19").mkdir(parents=True)
    with folder.lock("servers") as lock, pytest.raises(SystemExit, match="newer release"):
        postgres.server(folder, lock, durable=False)
    assert [path.name for path in (folder.path / "postgres").iterdir()] == ["19"]


def test_the_commands_overwrite_no_file(tmp_path):
    servers = Servers(DataFolder(tmp_path))
    with pytest.raises(SystemExit, match="exists already"):
        file_commands.backup(servers, tmp_path)
    with pytest.raises(SystemExit, match="exists already"):
        file_commands.export(servers, "z" * 12, tmp_path)
