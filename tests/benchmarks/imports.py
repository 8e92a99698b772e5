"""Imports through the API, each with its commit."""

from functools import partial
from random import Random

from tests.benchmarks.copying import SYLLABLES
from tests.benchmarks.report import figure, timed
from tests.standing.spreadsheets.imports.sheets import HEADER, commit, delimited, dry_run, xlsx
from tests.table import furnished


def cast_rows(count):
    """A tenth are Affiliations. Each row has a Friend, a Rival, a location and a spare column."""
    random = Random(count)
    names = [f"{''.join(random.sample(SYLLABLES, 3)).title()} Brønn {n}" for n in range(count)]
    guilds = names[: count // 10]
    yield [*HEADER, "Age"]
    for n, name in enumerate(names):
        guild = "" if n < len(guilds) or n % 2 else random.choice(guilds)
        yield [
            *(name, "Affiliation" if n < len(guilds) else "Individual", guild),
            *(names[n - 1], names[n - 2], f"Town {random.randrange(100)}"),
            *(" ".join(random.choices(SYLLABLES, k=20)), "Owes money, and knows it.", n % 80),
        ]


def measure(stage):
    stage.clear()
    usual, largest = (200, 400) if stage.quick else (2_000, 20_000)
    table, rows = furnished(), list(cast_rows(usual))
    # The first request of a process loads the routes.
    dry_run(table, "Name\nAsh")
    took, report = imported(table, rows)
    yield figure(f"{usual:,} rows of CSV", took, "s", most=3)
    took, again = timed(partial(dry_run, table, xlsx(Cast=rows)))
    assert not any(again["counts"].values())
    yield figure("A dry run of the same, as XLSX", took, "s")
    took, undone = timed(partial(table.gm.api.post, f"journal/{report['entry']}/undo/"))
    assert undone.status_code == 201
    yield figure("Undoing the import", took, "s")
    took, _ = imported(furnished(), list(cast_rows(largest)))
    yield figure(f"{largest:,} rows of CSV", took, "s", most=30)


def imported(table, rows):
    took, report = timed(partial(commit, table, delimited(rows)))
    assert report["counts"]["created"] >= len(rows) - 1
    return took, report
