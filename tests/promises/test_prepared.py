"""Each `@prepared` read serves one of the busiest requests, and gives what its queryset gives.

Without them, those requests take up to two and a half times as long. Nothing else needs one.
"""

import gc

from django.db.models import Model

from campaign.core.campaigns.models import Game
from campaign.core.characters.queries import party
from campaign.core.journal.queries import entries
from campaign.core.rows.prepared import prepared
from tests.benchmarks.load import award_form


def make_the_busiest_requests(world):
    characters = [character.key for character in party(world.campaign)]
    hub = world.add("affiliations", "Hub", friends=[world.add("individuals", "Neighbour")])
    award = dict(award_form(characters[:1], "Hub", 650))
    yield world.gm.api.post("fights/start/", party=True, lines="rat")
    yield world.gm.web.get(world.url("table"))
    yield world.gm.web.get(world.url("characters-show", characters[0]))
    yield from map(world.player.web.get, world.tabs)
    yield world.gm.api.get("individuals/")
    page = world.add("pages", "Almanac", description="Of [[Hub]].")
    yield world.gm.web.get(world.url("reveal", page))
    yield world.gm.api.post("reveals/", subject=page, characters=characters[:1])
    written = {"subject": page, "text": "Of [[Hub]] and [[Neighbour]]."}
    yield world.gm.api.post("texts/", headers={"Idempotency-Key": "once"}, **written)
    if world.campaign.plays(Game.CODEX):
        world.gm.api.post("tracking/", characters=characters[:1], target=hub, level="score")
        yield world.gm.web.post(world.url("change"), award)
        yield world.gm.web.post(world.url("undo", entries(world.campaign).first().key))


def values_of(rows):
    return sorted(repr(columns_of(row)) for row in rows)


def columns_of(row, depth=2):
    if not (isinstance(row, Model) and depth):
        return getattr(row, "pk", row)
    joined = {name: columns_of(each, depth - 1) for name, each in row._state.fields_cache.items()}
    return {name: value for name, value in vars(row).items() if name != "_state"}, joined


def test_each_gives_what_its_queryset_gives_and_is_needed(world, monkeypatch):
    quickly, used = prepared.__call__, set()

    def both_ways(read, *args, **kwargs):
        rows = quickly(read, *args, **kwargs)
        assert values_of(rows) == values_of(read.build(*args, **kwargs)), read.build
        used.add(read.build.__code__)
        return rows

    with monkeypatch.context() as patch:
        patch.setattr(prepared, "__call__", both_ways)
        assert all(answer.status_code < 400 for answer in make_the_busiest_requests(world))

    every = {each.build for each in gc.get_objects() if type(each) is prepared}
    packages = ["worgav"] if world.campaign.plays(Game.WORGAV) else ["campaign", "standing"]
    assert not sorted(
        f"{build.__module__}.{build.__name__}"
        for build in every
        if build.__module__.partition(".")[0] in packages and build.__code__ not in used
    )
