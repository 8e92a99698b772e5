"""An evening on a busy server: every tab listens, every GM records and shows, and domains tick."""

import asyncio
from dataclasses import dataclass, field
from datetime import timedelta
from random import Random
from time import perf_counter

import aiohttp
from django.db import transaction

from campaign.core.characters.queries import party
from campaign.core.jobs.services import workers_are_running
from campaign.transfer.exports.exporting import export
from tests.benchmarks import domains
from tests.benchmarks.load import as_browser, award_form, polling, session
from tests.benchmarks.report import Figure, figure, percentile
from tests.benchmarks.sizes import SIZES
from tests.campaign.world.showing.props import picture_of
from tests.exports import restored
from tests.installation import eventually

# A tab that is pushed to polls slowly.
POLL, SEEN_WITHIN, SHOWN_WITHIN = 10, 3, 1
# Seconds between one GM's awards, and the share of them that go to the whole party.
PACE, TO_ALL = 15, 0.25
NEVER = float("inf")
TARGET = "Lamplighters"


@dataclass
class Tab:
    path: str
    headers: dict
    asking: asyncio.Lock = field(default_factory=asyncio.Lock)
    page: str = ""
    # When it had loaded the picture that its GM showed.
    loaded: float = NEVER
    client: aiohttp.ClientSession | None = None
    stream: aiohttp.ClientResponse | None = None
    # When something that it shows was changed, and when it got a new page.
    changed: list = field(default_factory=list)
    refreshed: list = field(default_factory=list)

    @property
    def not_polling(self):
        return {name: value for name, value in self.headers.items() if name != "X-Seen"}

    def delays(self):
        for at in self.changed:
            yield min((seen - at for seen in self.refreshed if seen > at), default=NEVER)


class Room:
    """A campaign with a tab for its GM, and one for each character's player."""

    @transaction.atomic
    def __init__(self, file):
        table = restored(file)
        self.table, self.form = table, table.url("change")
        self.picture = picture_of(table, table.add("pages", "Handout"))
        self.gm = Tab(table.url("table"), as_browser(table.gm))
        self.players = {
            who.key: Tab(table.url("play"), as_browser(table.sit(f"Guest {n}", who.key)))
            for n, who in enumerate(party(table.campaign))
        }
        self.tabs = [self.gm, *self.players.values()]


class Evening:
    def __init__(self, server, rooms, seconds, seed):
        self.server, self.rooms, self.seconds = server, rooms, seconds
        self.tabs, self.random = [tab for room in rooms for tab in room.tabs], Random(seed)
        self.latencies, self.errors, self.awards = [], [], 0

    async def open(self):
        endless = aiohttp.ClientTimeout()
        for room in self.rooms:
            url = self.server + room.table.url("pushes")
            for tab in room.tabs:
                tab.client = session()
                tab.stream = await tab.client.get(url, headers=tab.headers, timeout=endless)
                await tab.stream.content.readline()  # each begins with an event
                tab.headers |= polling(await self.ask(tab, tab.path, tab.headers))
        self.latencies.clear()

    async def play(self):
        self.began = perf_counter()
        streams = [asyncio.create_task(self.listen(r, tab)) for r in self.rooms for tab in r.tabs]
        await asyncio.gather(
            *(self.poll(room, tab) for room in self.rooms for tab in room.tabs),
            *map(self.record, self.rooms),
            *map(self.show, self.rooms),
            asyncio.sleep(self.seconds + SEEN_WITHIN),
        )
        self.errors += ["a stream ended" for stream in streams if not stream.cancel()]
        for room in self.rooms:
            for tab in room.tabs:
                await self.refresh(room, tab)  # so a change that was missed is late, and not lost
                tab.stream.close()
                await tab.client.close()

    async def ask(self, tab, path, headers, form=None):
        began, page = perf_counter(), ""
        options = {"headers": headers, "data": form, "allow_redirects": False}
        try:
            method = "POST" if form else "GET"
            async with tab.client.request(method, self.server + path, **options) as answer:
                if answer.status in (200, 204):
                    page = await answer.text(errors="replace")
                else:
                    self.errors.append(str(answer.status))
        except (aiohttp.ClientError, TimeoutError) as error:
            self.errors.append(type(error).__name__)
        self.latencies.append(1_000 * (perf_counter() - began))
        return page

    async def every(self, pause, until):
        """By the clock, so that a slow server is asked no less often."""
        due = self.random.uniform(0, min(pause, until))
        while due < until:
            await asyncio.sleep(self.began + due - perf_counter())
            yield
            due += pause

    async def poll(self, room, tab):
        async for _ in self.every(POLL, self.seconds + SEEN_WITHIN):
            await self.refresh(room, tab)

    async def listen(self, room, tab):
        async for line in tab.stream.content:
            if line.startswith(b"data:"):
                await self.refresh(room, tab)

    async def refresh(self, room, tab):
        async with tab.asking:
            if page := await self.ask(tab, tab.path, tab.headers):
                tab.refreshed.append(perf_counter())
                tab.headers |= polling(page)
                tab.page = page
            if f'id="on-show-{room.picture}"' in tab.page and tab.loaded == NEVER:
                file = f"{room.table.url('known-picture', room.picture)}?size=page"
                await self.ask(tab, file, tab.not_polling)
                tab.loaded = perf_counter()

    async def show(self, room):
        key = room.picture
        async for _ in self.every(self.seconds, self.seconds):
            room.shown = perf_counter()
            form = {"request_key": key}
            await self.ask(room.gm, room.table.url("show-now", key), room.gm.not_polling, form)

    async def record(self, room):
        headers = room.gm.not_polling
        async for _ in self.every(PACE, self.seconds):
            who = list(room.players)
            who = who if self.random.random() < TO_ALL else [self.random.choice(who)]
            form = award_form(who, TARGET, 10)
            await self.ask(room.gm, room.form, headers | {"X-Preview": "1"}, form)
            for tab in (room.gm, *map(room.players.get, who)):
                tab.changed.append(perf_counter())
            await self.ask(room.gm, room.form, headers, form)
            self.awards += 1


def measure(stage):
    stage.clear()
    campaigns, seconds = (2, 2) if stage.quick else (25, 20)
    growth = stage.sample().grow(SIZES["small"])
    target = growth.world.add("affiliations", TARGET)
    for character in growth.party:
        growth.world.track(character.key, target, "score")
    file = export(growth.campaign)
    rooms = [Room(file) for _ in range(campaigns)]
    domains.populate(campaigns)

    with stage.web() as server, stage.worker(), asyncio.Runner() as loop:
        eventually(workers_are_running)
        evening = Evening(server, rooms, seconds, stage.options.seed)
        loop.run(evening.open())
        domains.make_due(raided_from=0, over=timedelta(seconds=seconds))
        loop.run(evening.play())
        ticks = eventually(domains.ticks_so_far)

    delays = [delay for tab in evening.tabs for delay in tab.delays()]
    load = f"{len(evening.latencies):,} requests, {evening.awards} awards and {ticks} ticks"
    errors = " ".join([str(len(evening.errors)), *(f"({kind})" for kind in {*evening.errors})])
    what = f"Errors, for {len(evening.tabs)} tabs in {campaigns} campaigns: {load}"
    yield Figure(what, errors, "none", not evening.errors)
    note = f"median {percentile(evening.latencies, 50):.0f} ms"
    yield figure("p99", percentile(evening.latencies, 99), "ms", most=150, note=note)
    yield figure("The longest until a tab showed a change", max(delays), "s", most=SEEN_WITHIN)
    waits = [tab.loaded - room.shown for room in rooms for tab in room.players.values()]
    what = "From showing a picture to an open phone having it, p95"
    yield figure(what, percentile(waits, 95), "s", most=SHOWN_WITHIN)
