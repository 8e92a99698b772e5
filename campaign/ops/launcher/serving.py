"""The commands that run until they are stopped."""

import os
import signal
import sys
import time
from contextlib import ExitStack, suppress
from functools import partial
from typing import NoReturn

import segno
from django.conf import settings

from campaign.ops.backups.automatic import backing_up
from campaign.ops.launcher import network, programs, schema
from campaign.ops.servers.children import Child
from campaign.ops.servers.embedded import Servers
from campaign.ops.servers.folder import DataFolder
from campaign.people.accounts.services import first_account_path

SECONDS_BETWEEN_STARTS = 3


def up(servers: Servers, port: int, *, lan: bool) -> None:
    stop_on_signals()
    host = network.EVERYWHERE if lan else network.LOOPBACK
    folder = servers.folder
    with folder.lock("up") as only_one, ExitStack() as stack:
        if not only_one.try_to_take():
            sys.exit(f"Tablekeep is already running on {folder.path}; stop that one first.")
        # Held by the web server too, which outlives a launcher that is killed, and keeps the port.
        serving = stack.enter_context(folder.lock("web"))
        if not serving.try_to_take():
            print("Waiting for the last web server to stop.")
            serving.take()
        stack.enter_context(network.claim(host, port))
        children = stack.enter_context(servers.running(share=True))
        schema.migrate(servers)
        stack.enter_context(backing_up(folder))
        # An interrupted task is rolled back and run again, so the worker can just be killed.
        jobs = Child("The worker", programs.WORKER_WITH_BEAT, stop_signal=signal.SIGKILL)
        pages = Child(
            "The web server",
            programs.web(host, port),
            is_ready=partial(network.is_healthy, port),
            pass_fds=[serving.descriptor],
        )
        children += [stack.enter_context(jobs), stack.enter_context(pages)]
        address = announce(folder, port)
        if lan:
            print(f"Players on this network can open {address}, or scan this:")
            segno.make_qr(address).terminal(compact=True, border=2)
        print(f"The data is in {folder.path}. Ctrl-C stops everything.")
        supervise(children)


def web(servers: Servers, port: int) -> None:
    require_external(servers)
    # Left open, so that the web server holds the claim once it has taken our place.
    os.set_inheritable(network.claim(network.EVERYWHERE, port).detach(), True)
    schema.migrate(servers)
    announce(servers.folder, port)
    become(programs.web(network.EVERYWHERE, port))


def worker(servers: Servers) -> None:
    require_external(servers)
    become(programs.WORKER)


def beat(servers: Servers) -> None:
    require_external(servers)
    stop_on_signals()
    with backing_up(servers.folder), Child("Beat", programs.BEAT) as clock:
        supervise([clock])


def announce(folder: DataFolder, port: int) -> str:
    address = settings.PUBLIC_URL or network.local_address(port)
    folder.last_address.write_text(address)
    print(f"Tablekeep is at {address}")
    if path := first_account_path():
        print(f"Create the first account with this one-time link:\n{address}{path}")
    return address


def require_external(servers: Servers) -> None:
    if servers.embedded:
        sys.exit(f"Set {' and '.join(servers.embedded)}, or run everything with `tablekeep up`.")


def become(program: list[str]) -> NoReturn:
    os.chdir("/")
    os.execv(program[0], program)


def supervise(children: list[Child]) -> NoReturn:
    while True:
        time.sleep(0.25)
        for child in children:
            age = time.monotonic() - child.started_at
            if age > SECONDS_BETWEEN_STARTS and not child.is_running():
                see = f" (see {child.log})" if child.log else ""
                with suppress(OSError):  # our own log may be on the disk that filled
                    print(f"{child.name} stopped{see}; starting it again.", file=sys.stderr)
                child.stop()
                child.start()


def stop_on_signals() -> None:
    """Exit cleanly on a signal. A second one exits at once, and each child's tether stops it."""
    signals = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signals.append(signal.SIGHUP)

    def stop(*_: object) -> NoReturn:
        for each in signals:
            # A terminal that is closed may hang up twice, and the last backup must still be made.
            signal.signal(each, signal.SIG_IGN if each == signal.SIGHUP else signal.SIG_DFL)
        sys.exit()

    for each in signals:
        signal.signal(each, stop)
