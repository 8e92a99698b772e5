"""The `tablekeep` commands, start-up included, on an installation of their own."""

import time
from contextlib import suppress
from functools import partial

import psutil

from campaign.core.journal.models import Entry
from campaign.transfer.exports.exporting import export
from tests.benchmarks.report import figure
from tests.installation import Installation

MEGABYTES = 300
ERASE = (
    "from campaign.core.campaigns.models import Campaign;"
    "from campaign.transfer.deleting.services import erase;"
    "erase(Campaign.objects.get(id='{}'))"
)


def run(installation, *arguments):
    """Its seconds, its peak memory in MB, and its last word."""
    began, peak = time.perf_counter(), 0
    with installation.spawn(*arguments) as process:
        try:
            watched = psutil.Process(process.pid)
            while process.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    peak = max(peak, watched.memory_info().rss)
                time.sleep(0.02)
        finally:
            process.kill()
        said, complaint = process.communicate()
    assert process.returncode == 0, complaint
    return time.perf_counter() - began, peak / 1e6, "".join(said.split()[-1:])


def measure(stage):
    campaign = stage.world().campaign
    with Installation() as installation:
        command, home = partial(run, installation), installation.home
        installation.start()

        errands = [("token", "--create")]
        errands += [] if stage.quick else [("password",), ("sample",), ("sample", "--worgav")]
        for words in errands:
            yield figure(f"`{' '.join(words)}`", command(*words, "gail")[0], "s")

        (home / "in").write_bytes(packed := export(campaign))
        took, peak, copy = command("restore-campaign", "gail", home / "in")
        ((entries,),) = installation.query(
            f"SELECT count(*) FROM {Entry._meta.db_table} WHERE campaign_id = '{copy}'"
        )
        assert entries >= stage.size.entries
        note = f"{entries:,} entries, from {len(packed) / 1e6:.1f} MB"
        yield figure("`restore-campaign`", took, "s", most=30, note=note)
        yield figure("Its peak memory", peak, "MB", most=MEGABYTES)
        took, peak, _ = command("export", copy, home / "out")
        yield figure("`export`", took, "s", most=10)
        yield figure("Its peak memory", peak, "MB", most=MEGABYTES)

        yield figure("`backup`", command("backup", home / "backup")[0], "s")
        erasing = command("shell", "--no-imports", "--command", ERASE.format(copy))
        yield figure("Erasing that campaign, as the daily purge does", erasing[0], "s")
        if not stage.quick:
            installation.stop()
            yield figure("`restore`", command("restore", home / "backup")[0], "s")
