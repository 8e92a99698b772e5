"""One sweep beside one Celery task for each domain, on the same real worker."""

import time
from typing import NamedTuple

import psutil

from campaign.core.celery import app
from campaign.ops.launcher import programs
from tests.benchmarks.domains import make_due, populate, ticks_so_far
from tests.benchmarks.report import amount, figure
from worgav.hibernation.tasks import tick_domains


class Cost(NamedTuple):
    domains: int
    seconds: float
    megabytes: float

    @property
    def each(self):
        return self.seconds / self.domains


def cost(worker, task, raided_from, stride=1):
    domains = make_due(raided_from, stride)
    goal, memory = ticks_so_far() + domains, 0
    start = time.monotonic()
    app.send_task(task)
    while ticks_so_far() < goal:
        memory = max(memory, psutil.Process(worker.process.pid).memory_info().rss)
        time.sleep(max(0.02, (time.monotonic() - start) / 100))
    assert ticks_so_far() == goal
    return Cost(domains, time.monotonic() - start, memory / 1e6)


def measure(stage):
    stage.clear()
    campaigns = 2 if stage.quick else 100
    with stage.worker([*programs.WORKER, "--include=tests.benchmarks.tick_each"]) as worker:
        populate(campaigns)
        cost(worker, tick_domains.name, 10)
        small = cost(worker, tick_domains.name, 11)
        populate(9 * campaigns)
        large = cost(worker, tick_domains.name, 0)
        yield figure(f"A sweep of {large.domains:,} domains", large.seconds, "s")
        yield figure("The worker's peak memory", large.megabytes, "MB", most=300)
        growth = large.seconds / small.seconds
        yield figure(f"Its time, against that for {small.domains:,}", growth, "×", most=12)
        # All of them would take minutes. These are each of another campaign, so none waits.
        each = cost(worker, "tick_each", 1, stride=21)
        note = f"{amount(1e3 * large.each, 'ms')} a domain, against {amount(1e3 * each.each, 'ms')}"
        what = f"Its speed, against a task each for {each.domains:,} of them"
        yield figure(what, each.each / large.each, "×", least=10, note=note)
