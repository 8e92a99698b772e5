"""Every page, fragment, API read and action of both samples, at one size and at ten times it."""

import gc
import re
import sys
import traceback
from collections import defaultdict
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from random import Random
from statistics import median

from django.db import connection

from campaign.core.journal.actions import ACTIONS
from campaign.core.journal.services import undo
from tests.benchmarks.report import Figure, amount, figure, percentile, table, timed
from tests.benchmarks.stage import GROWTHS, ROOT
from tests.promises.moves import NothingToPick, Pick, moves
from tests.promises.routes import PARAMETER, ROUTES
from tests.promises.world import rolled_back

BAR = 50
# Most are far inside their bar. One that is past this share of it is run again, for so long.
NEAR, SECONDS_EACH = 0.7, 1
SLOWING = 2
DRAWS = 25
SHOWN = 12
LISTING = ROOT / "build" / "width.md"
KINDS = {
    "page": "Pages and fragments",
    "read": "API reads",
    "record": "Recording",
    "preview": "Previewing",
    "undo": "Undoing",
}
# What holds the whole campaign, and so is timed once. The export is also timed at ten times.
WHOLE = "download"
EXPORT = "api:export"
QUICK = re.compile("^(api:)?(table|play|me|journal|export)$|standing.change|roll")
# Searches of the journal, besides its plain first page.
SEARCHES = {"text": "q=absent", "character": "character={}", "kind": "kind=undo"}


class SamplePick(Pick):
    """Leaves the copies out, so that a move has the same arguments at every size."""

    def __init__(self, growth, random):
        super().__init__(growth.world, random)
        self.sample_ends, self.copies_end = growth.sample_ends, growth.campaign.serial

    def _rows(self, model, filters):
        rows = super()._rows(model, filters)
        return [
            *rows.filter(serial__lte=self.sample_ends),
            *rows.filter(serial__gt=self.copies_end),
        ]


class Subjects:
    """Found before the sample grows, while trying each route is cheap."""

    def __init__(self, growth, sample, only):
        self.growth, self.world, self.sample = growth, growth.world, sample
        self.moves = [move for move in moves(self.world) if only.search(move.name)]
        self.reads, self.reached, self.broken = {}, set(), set()
        for route in filter(lambda route: only.search(route.name), ROUTES):
            if only_writes(route):
                self.reached.add(route.name)
                continue
            for name, path in self.paths(route):
                get = partial(route.call, route.owner(self.world), "get", path)
                answer = get()
                self.reached.add(route.name)
                if answer.status_code == 200:
                    kind = "read" if route.is_api else "page"
                    whole = "attachment" in answer.get("Content-Disposition", "")
                    self.reads[WHOLE if whole else kind, name] = get

    def paths(self, route):
        if not route.in_campaign:
            if self.world.covers(None) and not PARAMETER.search(route.pattern):
                yield route.name, route.pattern
        elif path := route.path(self.world):
            yield route.name, path
            if route.name.removeprefix("api:") == "journal":
                for name, query in SEARCHES.items():
                    yield (
                        f"{route.name} by {name}",
                        f"{path}?{query.format(self.growth.party[0].key)}",
                    )

    def times(self, least, most, bars):
        """Milliseconds, by kind, name and sample. `bars` gives each one's bar by the same."""
        gc.collect()
        self.growth.campaign.refresh_from_db()
        found = {}
        for (kind, name), get in self.reads.items():
            if kind != WHOLE:
                with self.trying(name):
                    found |= repeated(partial(self.read, kind, name, get), least, most, bars)
        for move in self.moves:
            with self.trying(move.name), rolled_back():
                move.given(self.world)
                if (arguments := self.accepted(move)) is not None:
                    found |= repeated(partial(self.act, move, arguments), least, most, bars)
        return found

    def downloads(self, *only):
        found = {}
        for (kind, name), get in self.reads.items():
            if kind == WHOLE and (name in only or not only):
                with self.trying(name):
                    found |= self.read(kind, name, get)
        return {key: [1_000 * seconds] for key, seconds in found.items()}

    @contextmanager
    def trying(self, name):
        """One that breaks fails the part, but only once the others are reported."""
        try:
            yield
        except Exception:
            traceback.print_exc()
            self.broken.add(name)

    def read(self, kind, name, get):
        took, answer = timed(get)
        assert answer.status_code == 200, answer.request["PATH_INFO"]
        return {(kind, name, self.sample): took}

    def accepted(self, move):
        for seed in range(DRAWS):
            with suppress(NothingToPick), rolled_back():
                arguments = move.draw(SamplePick(self.growth, Random(seed)))
                if move.make(self.world, arguments):
                    return arguments
        return None

    def act(self, move, arguments):
        taken = {}
        with rolled_back():
            taken["preview"], _ = timed(partial(move.make, self.world, arguments, preview=True))
            took, entry = timed(checked(partial(move.make, self.world, arguments)))
            # Its dice may lead to a refusal.
            if entry:
                taken["record"] = took
            if entry and entry.undoable:
                taken["undo"], _ = timed(
                    checked(partial(undo, self.world.gm.actor, entry=entry.key))
                )
        return {(kind, move.name, self.sample): took for kind, took in taken.items()}


def only_writes(route):
    call = getattr(route.view, "cls", None)
    return call and "GET" not in call(**route.view.initkwargs).allowed_methods


def checked(write):
    """With the deferred checks that its commit would make."""

    def do():
        entry = write()
        connection.check_constraints()
        return entry

    return do


def repeated(run, least, most, bars):
    """Milliseconds, by key. Where it takes more than the least runs, the first only warms up."""
    times, spent = defaultdict(list), 0
    for done in count(1):
        for key, seconds in run().items():
            times[key].append(1_000 * seconds)
            spent += seconds
        clear = all(max(taken) < NEAR * bars[key] for key, taken in times.items())
        if done >= least and (clear or done > most or spent > SECONDS_EACH):
            break
    return {key: taken[done > least :] or taken for key, taken in times.items()}


def measure(stage):
    stage.clear()
    only = stage.options.only or (QUICK if stage.quick else re.compile(""))
    samples = [Subjects(stage.sample(name), name, only) for name in GROWTHS]

    def of_both(take):
        return {key: taken for each in samples for key, taken in take(each).items()}

    def times_at(size, least, most, bars):
        took, _ = timed(lambda: [each.growth.grow(size) for each in samples])
        print(f"[growing to {size.entries:,} entries took {took:.0f} s]", file=sys.stderr)
        runs = (1, 0) if stage.quick else (least, most)
        return of_both(lambda each: each.times(*runs, bars))

    times = times_at(stage.size, stage.options.runs, 20, defaultdict(lambda: BAR))
    times |= of_both(Subjects.downloads)
    p95 = {key: percentile(taken, 95) for key, taken in times.items()}
    ranked, ratios = sorted(p95, key=lambda key: -p95[key]), {}
    usual = [key for key in ranked if key[0] != WHOLE]
    missing = untimed(samples, times, only)

    def listing(keys):
        def cells(key):
            taken = [amount(median(times[key]), "ms"), amount(p95[key], "ms"), str(len(times[key]))]
            slowing = amount(ratios[key], "×") if key in ratios else ""
            return [title(key), *taken, *([slowing] if ratios else [])]

        head = ["What", "Median", "p95", "Runs", *(["At ten times"] if ratios else [])]
        return table(head, map(cells, keys))

    def save():
        LISTING.parent.mkdir(exist_ok=True)
        LISTING.write_text(f"{listing(ranked)}\n\nNot timed: {', '.join(missing) or 'none'}.\n")

    save()
    for kind, label in KINDS.items():
        if of_kind := {key: p95[key] for key in usual if key[0] == kind}:
            yield worst(f"{label}: the worst p95", of_kind, "ms", BAR)
    yield Figure("Routes and actions that neither sample reaches", str(len(missing)))
    wholes = [key for key in ranked if key[0] == WHOLE and p95[key] > 1_000]
    yield from (figure(title(key), p95[key] / 1_000, "s") for key in wholes)
    yield f"The slowest, of {len(ranked):,} in `build/width.md`:\n\n{listing(usual[:SHOWN])}"

    if not stage.options.no_tenfold:
        usually = {key: median(taken) for key, taken in times.items()}
        bars = defaultdict(lambda: BAR, {key: SLOWING * took for key, took in usually.items()})
        tenfold = times_at(stage.size.tenfold(), 1, 3, bars)
        ratios |= {key: median(tenfold[key]) / usually[key] for key in tenfold.keys() & usually}
        save()
        slowed = sorted(ratios, key=lambda key: -ratios[key])
        yield f"Slowed the most at ten times the size:\n\n{listing(slowed[: SHOWN // 2])}"
        yield worst("Ten times the size: the worst slowing", ratios, "×", SLOWING)
        for key, (took,) in samples[0].downloads(EXPORT).items():
            yield figure("Ten times the size: an export, which may grow", took / usually[key], "×")
    broken = sorted(name for each in samples for name in each.broken)
    assert not broken, f"These broke: {', '.join(broken)}"


def worst(what, values, unit, bar):
    middle = amount(median(values.values()), unit)
    within = sum(value <= bar for value in values.values())
    note = f"{within} of {len(values)} within the bar; median {middle}"
    return figure(what, max(values.values()), unit, most=bar, note=note)


def title(key):
    kind, name, sample = key
    return f"{kind} `{name}`" + (" (Worgav)" if sample == "worgav" else "")


def untimed(samples, times, only):
    """A route that only takes writes counts as reached, since its action is timed."""
    reached = {name for each in samples for name in each.reached}
    reached |= {name.partition(":")[0] for kind, name, _ in times if kind == "record"}
    names = {*(route.name for route in ROUTES), *ACTIONS} - reached - {undo.kind}
    return sorted(filter(only.search, names))
