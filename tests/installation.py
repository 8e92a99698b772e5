"""Drives the real `tablekeep` command, as an operator would."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import psutil
import psycopg

from campaign.core.environment import cookie_name
from campaign.ops.servers import postgres
from campaign.ops.servers.folder import DataFolder

PATIENCE = 90  # seconds; only a failing test waits this long


def eventually(condition, pause=0.05):
    """Wait for `condition()` to be true, and return what it gave."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(pause)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Installation:
    def __init__(self, program=None, name="the data"):
        self.program = program or Path(sys.executable).with_name("tablekeep")
        self.home = Path(tempfile.mkdtemp(prefix="tablekeep-up-", dir="/tmp"))
        self.home.chmod(0o711)
        self.data = self.home / name
        self.port = free_port()
        self.url = f"http://localhost:{self.port}"
        self.process = None
        ours = ("TABLEKEEP_", "DATABASE_URL", "REDIS_URL", "DJANGO_")
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith(ours)
        } | {"TABLEKEEP_DATA": str(self.data)}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.home)

    def spawn(self, *arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        command = [self.program, *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.home, env=self.environment, text=True, **options)

    def run(self, *arguments):
        """Run a command to its end."""
        process = self.spawn(*arguments)
        try:
            stdout, stderr = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
        return subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)

    def start(self, *options):
        """Run `tablekeep up` until it says that it is ready."""
        with (self.home / "output").open("w") as log:
            self.process = self.spawn("up", "--port", self.port, *options, stdout=log, stderr=log)
        eventually(lambda: "Ctrl-C" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output

    def stop(self, how=signal.SIGINT):
        """Signal the launcher alone, and wait for all that it started to go."""
        if self.is_up:
            family = self.family()
            self.process.send_signal(how)
            self.process.wait(PATIENCE)
            eventually(lambda: not any(map(is_alive, family)))

    def token(self, name):
        made = self.run("token", name, "--create")
        assert made.returncode == 0, made.stderr
        return made.stdout.strip()

    @property
    def is_up(self):
        return self.process and self.process.poll() is None

    @property
    def output(self):
        """All that the latest `up` has printed."""
        return (self.home / "output").read_text()

    @property
    def first_account_link(self):
        return re.search(r"^http\S+$", self.output, re.MULTILINE)[0]

    def cookie_name(self, purpose):
        return cookie_name(purpose, DataFolder(self.data).secret_key())

    def connect(self):
        return psycopg.connect(postgres.url(DataFolder(self.data)))

    def query(self, sql):
        with self.connect() as database:
            return database.execute(sql).fetchall()

    def family(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def child(self, word):
        """The launcher's own child with this in its command line."""
        children = filter(is_alive, psutil.Process(self.process.pid).children())
        [found] = [each for each in children if word in " ".join(each.cmdline())]
        return found

    def get(self, link, **headers):
        """Fetch a link's path, over loopback whatever its host."""
        path = urlsplit(link).path
        request = Request(f"http://127.0.0.1:{self.port}{path}", headers=headers)
        return build_opener(ProxyHandler({}), HTTPCookieProcessor).open(request, timeout=PATIENCE)

    def health(self):
        """What /healthz says, or nothing if it is not ready."""
        with suppress(OSError), self.get("/healthz") as response:
            return json.load(response)
        return {}


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
