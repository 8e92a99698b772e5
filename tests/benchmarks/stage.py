"""What the parts share: the database, the campaigns in it, and the product's own programs."""

import os
import signal
import socket
from contextlib import contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import connection, transaction

from campaign.core.celery import app
from campaign.ops.launcher import programs, schema
from campaign.ops.launcher.network import LOOPBACK
from campaign.ops.servers.children import Child
from tests.benchmarks.growth import Growth
from tests.benchmarks.growth_worgav import WorgavGrowth
from tests.benchmarks.sizes import SHAPES, SIZES
from tests.installation import free_port
from tests.promises.world import SAMPLES, World

ROOT = Path(__file__).parents[2]
GROWTHS = {"salt-road": Growth, "worgav": WorgavGrowth}


class Stage:
    def __init__(self, servers, options):
        self.servers, self.options = servers, options
        self.size, self.quick = SIZES[options.size], options.quick
        self.grown = {}

    def __enter__(self):
        schema.migrate(self.servers)
        return self

    def __exit__(self, *_):
        connection.close()
        connection.close_pool()

    def sample(self, name="salt-road"):
        """A new sample campaign, as the growth that it is ready for."""
        with transaction.atomic():
            world = World(SAMPLES[name])
        return GROWTHS[name](world, self.options.seed, SHAPES[self.options.shape])

    def growth(self, name="salt-road"):
        """The same at the chosen size, grown once for all the parts that ask."""
        if name not in self.grown:
            self.grown[name] = self.sample(name).grow(self.size)
        return self.grown[name]

    def world(self, name="salt-road"):
        return self.growth(name).world

    def clear(self):
        self.grown.clear()
        call_command("flush", interactive=False, inhibit_post_migrate=True)

    def recover(self):
        """After a part that failed, perhaps in the middle of a query."""
        connection.close()

    @contextmanager
    def web(self, command=programs.web, settings="campaign.settings"):
        """A web server on loopback, by default as `tablekeep up` runs it. Gives its address."""
        port = free_port()

        def is_ready():
            with socket.socket() as probe:
                return probe.connect_ex((LOOPBACK, port)) == 0

        with Child("A web server", command(LOOPBACK, port), is_ready=is_ready, env=_with(settings)):
            yield f"http://{LOOPBACK}:{port}"

    def worker(self, command=programs.WORKER_WITH_BEAT):
        app.control.purge()
        environment = _with("campaign.settings")
        return Child("The worker", command, stop_signal=signal.SIGKILL, env=environment)


def _with(settings):
    return os.environ | {"DJANGO_SETTINGS_MODULE": settings, "PYTHONPATH": str(ROOT)}
