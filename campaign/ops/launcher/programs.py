"""The command lines of Tablekeep's own programs, the same under `up` and in containers."""

import sys

from django.conf import settings

CELERY = [
    sys.executable,
    "-Wignore:You're running the worker with superuser privileges",  # the operator's own choice
    *("-m", "celery", "--app=campaign.core.celery", "--quiet", "--skip-checks"),
]
BEAT = [*CELERY, "beat"]
WORKER = [*CELERY, "worker", "--without-gossip", "--without-heartbeat", "--without-mingle"]
WORKER_WITH_BEAT = [*WORKER, "--include=campaign.ops.launcher.beat"]


def web(host: str, port: int) -> list[str]:
    return [
        *(sys.executable, "-m", "granian", "campaign.asgi:application"),
        *("--interface=asginl", "--http=1", "--no-ws", f"--host={host}", f"--port={port}"),
        f"--backpressure={settings.MOST_CLIENTS}",
        f"--http1-header-read-timeout={settings.SECONDS_TO_STALL * 1000}",
        "--workers-kill-timeout=2",  # or a tab's idle connection would hold up a stop
        "--log-level=error",
    ]
