"""A page, a search, a save and a reveal in a large wiki, over a real server, with their commits."""

import json
import sys
from collections import Counter
from functools import partial
from itertools import product
from random import Random
from statistics import median
from urllib.parse import urlencode

from campaign.core.journal.queries import entries
from campaign.core.journal.services import undo
from campaign.core.rows.keys import new_key
from campaign.world.knowledge.models import KnownSubject
from campaign.world.knowledge.services import reveal
from campaign.world.pages.models import Page
from campaign.world.writing.services import write_text
from tests.benchmarks.growth_wiki import WikiGrowth
from tests.benchmarks.load import as_app, as_browser, fetch
from tests.benchmarks.report import amount, figure, percentile, timed

BAR, SLOWING = 50, 2
RUNS, WARMING, RUNS_ON_HUBS = 60, 3, 10
WAYS = {"web": False, "API": True}


class Requests:
    """Each method makes one for a page, checks the answer, and gives its milliseconds."""

    def __init__(self, growth, server):
        self.growth, self.world, self.server = growth, growth.world, server
        self.party = [character.key for character in growth.party]

    def send(self, person, by_api, path, body=None):
        headers = as_app(person) if by_api else as_browser(person)
        if body and by_api:
            headers["Content-Type"], body = "application/json", json.dumps(body).encode()
        elif body:
            headers["HX-Request"] = "true"
            body = urlencode(body | {"request_key": new_key()}, doseq=True).encode()
        url = self.server + (person.api.url(path) if by_api else path)
        took, answer = timed(partial(fetch, url, headers, body))
        return 1_000 * took, answer

    def read(self, person, by_api, path, expected):
        took, answer = self.send(person, by_api, path)
        assert expected in answer, f"{path} lacks {expected}"
        return took

    def write(self, action, by_api, path, body):
        """It is undone afterwards, so that every run finds the same wiki."""
        took, _ = self.send(self.world.gm, by_api, path, body)
        entry = entries(self.world.campaign).first()
        assert entry.kind == action.kind, f"{path} saved nothing"
        undo(self.world.gm.actor, entry=entry.key)
        return took

    def gm_page(self, page, by_api):
        path = f"pages/{page.key}/" if by_api else self.world.url("pages-show", page.key)
        return self.read(self.world.gm, by_api, path, page.name)

    def player_page(self, page, by_api):
        path = f"me/known/{page.key}/" if by_api else self.world.url("wiki-page", page.key)
        return self.read(self.world.player, by_api, path, page.name)

    def gm_search(self, page, by_api):
        return self.search(self.world.gm, "search", page, by_api)

    def player_search(self, page, by_api):
        return self.search(self.world.player, "wiki-search", page, by_api)

    def search(self, person, route, page, by_api):
        name, rank = page.name, self.growth.words.index
        words = sorted(set(page.text.split()) & set(self.growth.words), key=rank)
        # Only the page's whole name is sure to put it among the first hits.
        wanted, expected = [
            (name, page.key),
            (name[:4], name[:4]),
            (name[:3] + name[4:], page.key),
            (words[0], words[0]),
            (words[-1], words[-1]),
            (f"{words[1]} {words[len(words) // 2]}", words[len(words) // 2]),
        ][page.turn % 6]
        path = "search/" if by_api else self.world.url(route)
        return self.read(person, by_api, f"{path}?{urlencode({'q': wanted})}", expected)

    def save(self, page, by_api):
        text = f"{page.text}\n\nIt was last seen near [[{self.growth.pages[-1].name}]]."
        body = {"text": text, "version": Page.objects.get(id=page.id).version}
        if by_api:
            return self.write(write_text, by_api, "texts/", body | {"subject": page.key})
        path = f"{self.world.url('text-edit', page.key)}?field=description&in_place=1"
        return self.write(write_text, by_api, path, body)

    def reveal(self, page, by_api):
        body = {"characters": self.party}
        if by_api:
            return self.write(reveal, by_api, "reveals/", body | {"subject": page.key})
        return self.write(reveal, by_api, self.world.url("reveal", page.key), body)


KINDS = {
    "A GM's page": Requests.gm_page,
    "A player's page": Requests.player_page,
    "A GM's search": Requests.gm_search,
    "A player's search": Requests.player_search,
    "A save": Requests.save,
    "A reveal": Requests.reveal,
}
ON_HUBS = ("A GM's page", "A player's page", "A reveal")


def chosen(growth, pages, count):
    """Of those that the player knows by their true names, and that somebody has yet to learn."""
    known = KnownSubject.objects.filter(subject__in=[page.id for page in pages], revealed=True)
    theirs = set(
        known.filter(character__player=growth.world.player.seat).values_list("name", flat=True)
    )
    knowers = Counter(known.values_list("subject", flat=True))
    fit = [page for page in pages if page.name in theirs and knowers[page.id] < len(growth.party)]
    found = Random(0).sample(fit, min(count, len(fit)))
    for turn, page in enumerate(found):
        page.turn, page.text = turn, page.description
    return found


def times(requests, pages, kinds=KINDS):
    """Milliseconds, by title."""
    found = {}
    for kind, (way, by_api) in product(kinds, WAYS.items()):
        taken = [KINDS[kind](requests, page, by_api) for page in pages[:WARMING] + pages]
        found[f"{kind}, {way}"] = taken[-len(pages) :]
    return found


def grow(growth, size):
    took, _ = timed(partial(growth.grow, size))
    print(f"[growing to {size.pages:,} pages took {took:.0f} s]", file=sys.stderr)


def measure(stage):
    stage.clear()
    growth = WikiGrowth(stage.sample().world, stage.options.seed)
    grow(growth, stage.size)
    pages = chosen(growth, growth.pages, 6 if stage.quick else RUNS)
    with stage.web() as server:
        requests = Requests(growth, server)
        usual = times(requests, pages)
        for title, taken in usual.items():
            note = f"median {amount(median(taken), 'ms')}"
            yield figure(f"{title}: p95", percentile(taken, 95), "ms", most=BAR, note=note)
        if hubs := chosen(growth, growth.hubs, RUNS_ON_HUBS):
            for title, taken in times(requests, hubs, ON_HUBS).items():
                yield figure(f"{title}, with about 100 links to it: median", median(taken), "ms")
        if stage.options.no_tenfold:
            return
        grow(growth, stage.size.tenfold())
        for title, taken in times(requests, pages).items():
            slowing, note = (
                median(taken) / median(usual[title]),
                amount(percentile(taken, 95), "ms"),
            )
            yield figure(
                f"{title}, at ten times the size", slowing, "×", most=SLOWING, note=f"p95 {note}"
            )
