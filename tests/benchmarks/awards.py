"""Awards from the Table's form, over a real server, with their commits."""

from collections import defaultdict
from functools import partial
from urllib.parse import urlencode

from campaign.core.journal.queries import entries
from standing.praise.models import EventState
from tests.benchmarks.load import as_browser, award_form, fetch
from tests.benchmarks.report import figure, percentile, timed

TIES = 50


def measure(stage):
    growth = stage.growth()
    world, party = growth.world, [character.key for character in growth.party]
    tied = [world.add("individuals", f"Neighbour {n}") for n in range(TIES)]
    hub = world.add("affiliations", "Hub", friends=tied[::2], rivals=tied[1::2])
    world.add("affiliations", "Loners")
    cases = {
        "An award to one character": (party[:1], "Loners", 50),
        f"An award to the party, touching {TIES} Friends and Rivals": (party, "Hub", 100),
    }
    headers = as_browser(world.gm) | {"HX-Request": "true"}
    with stage.web() as server:

        def post(path, form, **more):
            body = urlencode(form).encode()
            return timed(partial(fetch, server + path, headers | more, body))[0] * 1_000

        for title, (characters, name, bar) in cases.items():
            times = defaultdict(list)
            for _ in range(2 if stage.quick else 21):
                form = award_form(characters, name, 650)
                times["preview"].append(post(world.url("change"), form, **{"X-Preview": "1"}))
                times["record"].append(post(world.url("change"), form))
                entry = entries(world.campaign).first()
                assert entry.request_key == dict(form)["request_key"]
                states = EventState.objects.filter(source=world.campaign.id_of(hub)).count()
                assert states >= TIES or name != "Hub"
                times["undo"].append(post(world.url("undo", entry.key), {}))
                entry.refresh_from_db()
                assert entry.undone_by_id
            for step, (_, *warm) in times.items():
                yield figure(f"{title}: {step}, p95", percentile(warm, 95), "ms", most=bar)
