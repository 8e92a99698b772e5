"""No page or call asks the database more often as the campaign grows."""

import re
from collections import Counter
from random import Random
from traceback import walk_stack

import pytest
from django.db import connection

from campaign.core.characters.models import Character
from campaign.core.journal.models import Entry
from tests.promises.moves import moves, some_entries
from tests.promises.routes import reachable

OURS = ("campaign.", "standing.", "worgav.")
VALUES = re.compile(r"(%s[, ]*)+")


def queries_of(do):
    """How often each statement is run from each place in the code, whatever its values."""
    counts = Counter()

    def count(execute, sql, *more):
        # A UNION of one part for each character is still one statement.
        statement = VALUES.sub("?", sql).lstrip("(").split(" UNION ")[0].rstrip(")")
        callers = ((frame.f_globals.get("__name__", ""), line) for frame, line in walk_stack(None))
        counts[statement, *(each for each in callers if each[0].startswith(OURS))] += 1
        return execute(sql, *more)

    with connection.execute_wrapper(count):
        do()
    return counts


@pytest.mark.full
def test_no_page_or_call_repeats_a_query_more_in_a_larger_campaign(world):
    def measure():
        return {
            route.name: queries_of(lambda r=route, p=path: r.call(r.owner(world), "get", p))
            for route, path in reachable(world)
        }

    small, entries, random = measure(), Entry.objects.count(), Random(2)
    # Edits are left out, since they archive or hand on the very rows that the URLs name.
    growing = [m for m in moves(world) if m.action.undoable and m.action.kind != "list.edit"]
    for chosen in growing:
        list(some_entries(world, chosen, random, 4, tries=3))
    assert Entry.objects.count() > entries + 2 * len(growing)

    grown = {
        (name, sql): (small[name][sql], count)
        for name, counts in measure().items()
        for sql, count in counts.items()
        if count > max(1, small[name][sql])
    }
    assert grown == {}


def test_a_planted_query_for_each_row_is_counted_as_a_repeat(world, monkeypatch):
    monkeypatch.setattr(Character, "__str__", lambda row: row.campaign.name)
    found = queries_of(lambda: world.gm.web.get(world.url("characters")))
    assert max(found.values()) > 1
