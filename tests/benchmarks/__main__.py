"""Runs the parts in turn. The report goes to standard output, and all else to standard error."""

import os
import platform
import re
import signal
import sys
import time
import traceback
from argparse import ArgumentParser
from importlib import import_module

import psutil

from campaign.ops.launcher.cli import set_up
from tests.benchmarks.report import Report
from tests.benchmarks.sizes import SHAPES, SIZES
from tests.installation import Installation

# Those that share the grown campaigns come first, since the later ones empty the database.
PARTS = (
    *("lists", "poll", "weight", "awards", "year", "review", "commands"),
    *("starts", "tabs", "imports", "rounds", "ticks", "dice", "wiki", "width"),
)
# Several times what a part should need, so that one that hangs does not hold up the rest for long.
SECONDS, SECONDS_FOR = 180, {"wiki": 1_500, "width": 1_200}


def parse():
    parser = ArgumentParser(prog="make bench ARGS=")
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    add("--size", choices=SIZES, help="(default: large)")
    add("--shape", choices=SHAPES, default="usual")
    add("--seed", type=int, default=1)
    add("--only", type=re.compile, help="for width: a pattern for the names of routes and actions")
    add("--runs", type=int, default=3, help="for width: the least of each (default: 3)")
    add("--no-tenfold", action="store_true", help="for wiki and width: stay at one size")
    add("--quick", action="store_true", help="only check that each part runs")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}")
    options.parts = [part for part in PARTS if part in (options.parts or PARTS)]
    options.size = options.size or ("small" if options.quick else "large")
    return options


def conditions(options):
    memory = psutil.virtual_memory().total / 2**30
    return (
        f"{os.cpu_count()} {platform.machine()} cores, {memory:.0f} GB, {platform.system()}, "
        f"Python {platform.python_version()}; load {os.getloadavg()[0]:.1f} at the start. "
        f"Size {options.size}, shape {options.shape}, seed {options.seed}."
        + (" A quick run, whose figures mean nothing." if options.quick else "")
    )


def give_up(*_):
    # Not an `Exception`, which a part or the product might catch.
    raise SystemExit("It ran out of time.")


def run(part, stage, report):
    began = time.monotonic()
    report.heading(part)
    patience = 10 if stage.options.size == "tenfold" else 1
    signal.alarm(patience * SECONDS_FOR.get(part, SECONDS))
    try:
        for found in import_module(f"tests.benchmarks.{part}").measure(stage):
            report.add(found)
    except (Exception, SystemExit) as error:
        traceback.print_exc()
        report.fail(part, error)
        stage.recover()
    finally:
        signal.alarm(0)
    print(f"[{part} took {time.monotonic() - began:.0f} s]", file=sys.stderr)


def main():
    options, began = parse(), time.monotonic()
    report = Report(judging=not options.quick)
    report.add(conditions(options))
    signal.signal(signal.SIGALRM, give_up)
    with Installation() as installation:
        os.environ.clear()
        os.environ.update(
            installation.environment,
            TABLEKEEP_HOSTS="testserver",
            # Calls are still counted, but one account may make as many as the machine can.
            TABLEKEEP_CALLS_PER_MINUTE=str(10**9),
        )
        servers = set_up()
        # It imports models, which Django allows only once it is set up.
        from tests.benchmarks.stage import Stage

        with servers.running(), Stage(servers, options) as stage:
            for part in options.parts:
                run(part, stage, report)
    report.close(time.monotonic() - began)
    sys.exit(bool(report.failed))


main()
