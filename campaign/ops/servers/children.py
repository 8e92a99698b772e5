"""Child processes that cannot outlive the process that started them."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any, Self

from campaign.ops.servers.folder import open_private

SECONDS_TO_START = 120  # long enough for PostgreSQL to recover from a crash on a slow disk
SECONDS_TO_STOP = 10

# The tether is a shell that leads the child's process group and reads a pipe from us. The kernel
# closes the pipe even after `kill -9`. The shell then asks the child to stop, and finally kills the
# whole group.
TETHER = f"""
read child; read closed
kill -s "$1" "$child"
tenths={SECONDS_TO_STOP * 10}
while [ $((tenths -= 1)) -gt 0 ] && kill -0 "$child"; do sleep 0.1; done
kill -s KILL 0
"""


class Child:
    """Runs for the length of a `with` block, which begins once `is_ready` says so."""

    def __init__(
        self,
        name: str,
        command: Sequence[str | Path],
        *,
        is_ready: Callable[[], bool] = lambda: True,
        stop_signal: signal.Signals = signal.SIGTERM,
        log: Path | None = None,
        **options: Any,
    ) -> None:
        self.name = name
        self.command = command
        self.is_ready = is_ready
        self.stop_signal = stop_signal
        self.log = log
        self.options = options

    def __enter__(self) -> Self:
        self.start()
        try:
            self.wait_until_ready()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        self.started_at = time.monotonic()
        self.tether = subprocess.Popen(
            [
                "/bin/sh",
                "-c",
                TETHER,
                "tether",
                self.stop_signal.name.removeprefix("SIG"),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
        with open_private(self.log) if self.log else nullcontext() as output:
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd="/",  # Celery and granian import from the folder that they start in
                process_group=self.tether.pid,
                **self.options,
            )
        assert self.tether.stdin
        with suppress(BrokenPipeError):
            os.write(self.tether.stdin.fileno(), b"%d\n" % self.process.pid)

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + SECONDS_TO_START
        while not self.is_ready():
            if not self.is_running() or time.monotonic() > deadline:
                sys.exit(f"{self.name} did not start; see {self.log or 'the messages above'}.")
            time.sleep(0.05)

    def is_running(self) -> bool:
        return self.process.poll() is None and self.tether.poll() is None

    def stop(self) -> None:
        if self.tether.stdin is None or self.tether.stdin.closed:
            return
        self.process.send_signal(self.stop_signal)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(SECONDS_TO_STOP)
        # The group may be gone, which macOS reports as a lack of permission.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.tether.pid, signal.SIGKILL)
        self.process.wait()
        self.tether.wait()
        self.tether.stdin.close()
