"""The compose file's commands, twice over, on one PostgreSQL and one broker that are not theirs."""

import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg
import pytest
import yaml
from django.conf import settings

from campaign.ops.launcher import network
from campaign.ops.servers import postgres, valkey
from tests.campaign.ops.backups.test_moving_house import Caller
from tests.faults.harm import kill
from tests.faults.play import Play
from tests.installation import PATIENCE, eventually, free_port, is_alive

SERVICES = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())[
    "services"
]


@pytest.fixture
def start(installation, django_db_modify_db_settings):
    """Starts a service. They share an empty database, a broker and a data folder."""
    servers, started = settings.TEST_FOLDER, []
    with psycopg.connect(postgres.address(servers), autocommit=True) as database:
        database.execute("DROP DATABASE IF EXISTS containers WITH (FORCE)")
        database.execute("CREATE DATABASE containers")
    installation.environment["DATABASE_URL"] = postgres.url(servers, "containers")
    installation.environment["REDIS_URL"] = f"{valkey.url(servers)}?virtual_host=1"

    def start_one(service, *options):
        _, *words = SERVICES[service]["command"]
        started.append(installation.spawn(*words, *options, stdout=None, stderr=None))
        return started[-1]

    yield start_one
    for each in started:
        if each.poll() is None:
            for process in (*psutil.Process(each.pid).children(), each):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            each.wait()


def test_two_web_servers_and_two_workers_behave_as_one(installation, start):
    ports = [free_port(), free_port()]
    webs = [start("web", "--port", port) for port in ports]
    eventually(lambda: all(map(network.is_healthy, ports)))
    workers, beat = [start("worker"), start("worker")], start("beat")
    token = installation.token("gail")

    play = Play(token, *ports)
    play.award_all(range(20), clients=20)
    play.award_all([20] * 10, clients=10)
    play.assert_as_journalled()

    others = [Play(token, *ports) for _ in range(3)]
    with ThreadPoolExecutor() as gms:
        list(gms.map(Play.end_the_act, others))
    for each in others:
        each.assert_one_review()

    # With one worker lost, the other carries on.
    kill(psutil.Process(workers.pop().pid))
    play.end_the_act()
    play.assert_one_review()
    _, *pulse = SERVICES["worker"]["healthcheck"]["test"][1:]
    eventually(lambda: installation.run(*pulse).returncode == 0)

    # As `docker compose stop` would.
    left = [*webs, *workers, beat]
    children = [child for each in left for child in psutil.Process(each.pid).children()]
    for each in left:
        each.send_signal(signal.SIGTERM)
    assert [each.wait(PATIENCE) for each in left] == [0] * len(left)
    eventually(lambda: not any(map(is_alive, children)))


def test_the_services_back_up_by_themselves_and_the_backup_restores(installation, start):
    (copies := installation.home / "copies").mkdir()
    installation.environment["TABLEKEEP_BACKUP_COPIES"] = str(copies)
    web, beat = start("web", "--port", installation.port), start("beat")
    eventually(lambda: network.is_healthy(installation.port))
    gm = Caller(installation, installation.token("gail"))
    campaign = gm.post("", name="The River")["id"]
    eventually(lambda: list(copies.glob("*-hourly.dump")))
    gm.post(f"{campaign}/game-sessions/")
    gm.post(f"{campaign}/game-sessions/current/close/")
    eventually(lambda: list(copies.glob("*-game-session.dump")))
    assert b'"troubles":[]' in gm.fetch(f"{campaign}/backups/")

    gm.post(f"{campaign}/characters/", name="Mara")
    journal = gm.rows(f"{campaign}/journal/")
    beat.send_signal(signal.SIGTERM)
    assert beat.wait(PATIENCE) == 0
    (last,) = copies.glob("*-stop.dump")
    gm.post(f"{campaign}/characters/", name="Too late")
    assert "Stop web" in installation.run("restore", last).stderr

    web.send_signal(signal.SIGTERM)
    web.wait(PATIENCE)
    with subprocess.Popen(["cat", last], stdout=subprocess.PIPE) as pipe:
        restoring = installation.spawn("restore", "-", stdin=pipe.stdout)
        assert restoring.communicate(timeout=PATIENCE)[1] == ""
    start("web", "--port", installation.port)
    eventually(lambda: network.is_healthy(installation.port))
    assert gm.rows(f"{campaign}/journal/") == journal
    assert [each["name"] for each in gm.rows(f"{campaign}/characters/")] == ["Mara"]


def test_the_image_works_in_a_folder_that_its_user_owns():
    image = (Path(__file__).parents[2] / "Dockerfile").read_text()
    folder = re.findall(r"^WORKDIR (.+)", image, re.MULTILINE)[-1]
    assert folder in re.search(r"install -d .*-o tablekeep (.+)", image)[1].split()
