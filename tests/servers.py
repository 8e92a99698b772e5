"""Real servers for the tests, started by the launcher's own code when a test first needs them."""

import os
import signal
import socket

import pytest
from django.conf import settings
from django.db import connection

from campaign.core.celery import app
from campaign.ops.launcher import programs
from campaign.ops.launcher.network import LOOPBACK
from campaign.ops.servers import postgres, valkey
from campaign.ops.servers.children import Child
from campaign.ops.servers.folder import DataFolder
from tests.installation import Installation, free_port


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """pytest-django asks for this just before it makes the test database."""
    folder = settings.TEST_FOLDER
    with (
        folder.lock("servers") as lock,
        postgres.server(folder, lock, durable=False),
        valkey.server(folder, lock),
    ):
        yield


@pytest.fixture(scope="session")
def django_db_keepdb():
    """The whole cluster is thrown away, so the database need not be dropped first."""
    return True


@pytest.fixture
def worker(transactional_db):
    """A real Celery worker on the test database and broker, with nothing waiting for it.

    `worker.process.pid` is the one to kill; `worker.stop()` and `worker.start()` give another.
    """
    app.control.purge()
    with Child("The worker", programs.WORKER, stop_signal=signal.SIGKILL, env=_environ()) as child:
        yield child


@pytest.fixture
def front(transactional_db):
    """The real web server on the test database, at `front.url`. Unlike `live_server`, it pushes."""
    port = free_port()

    def is_ready():
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, port)) == 0

    command = programs.web(LOOPBACK, port)
    with Child("A web server", command, is_ready=is_ready, env=_environ()) as child:
        child.port, child.url = port, f"http://{LOOPBACK}:{port}"
        yield child


def _environ():
    database = postgres.url(settings.TEST_FOLDER, connection.settings_dict["NAME"])
    return os.environ | {"DATABASE_URL": database, "DJANGO_SETTINGS_MODULE": "campaign.settings"}


def waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()[0]


@pytest.fixture
def installation():
    """The real `tablekeep` command with a data folder of its own. Nothing is running yet."""
    with Installation() as fresh:
        yield fresh


@pytest.fixture
def tablekeep(installation):
    """The same, once `tablekeep up` is ready: see `url`, `output`, `stop`, `start` and `run`."""
    installation.start()
    return installation


@pytest.fixture(scope="session")
def shared_installation():
    with Installation() as shared:
        shared.start()
        yield shared


@pytest.fixture
def running(shared_installation):
    """A `tablekeep up` that tests share, since a start is dear. Give no account a password."""
    if not shared_installation.is_up:
        shared_installation.start()
    return shared_installation


@pytest.fixture
def guest(running, installation):
    """A second installation, for which the first one's servers are external."""
    theirs = DataFolder(running.data)
    installation.environment["DATABASE_URL"] = postgres.url(theirs)
    installation.environment["REDIS_URL"] = valkey.url(theirs)
    return installation
