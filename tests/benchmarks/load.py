"""Requests to a real server over loopback, all from one thread."""

import asyncio
import re
from collections import defaultdict
from time import perf_counter
from urllib.request import ProxyHandler, Request, build_opener

import aiohttp
from django.conf import settings

from campaign.core.rows.keys import new_key

CONNECTIONS = 4
CSRF = "b" * 32


def as_browser(person):
    session = f"{settings.SESSION_COOKIE_NAME}={person.web.session.session_key}"
    cookies = f"{session}; {settings.CSRF_COOKIE_NAME}={CSRF}"
    return {"Cookie": cookies, "X-CSRFToken": CSRF}


def as_app(person):
    return {"Authorization": person.api.client.defaults["HTTP_AUTHORIZATION"]}


def polling(page):
    """What a tab adds to its headers, given the page that it shows."""
    return {"HX-Request": "true", "X-Seen": re.search(r'"X-Seen": "(\w*)"', page)[1]}


def award_form(characters, name, points):
    """What the Table posts."""
    fields = {"target": name, "worth": "points", "points": points, "request_key": new_key()}
    return [*(("characters", key) for key in characters), *fields.items()]


def fetch(url, headers, body=None):
    with build_opener(ProxyHandler({})).open(Request(url, body, headers), timeout=60) as answer:
        return answer.read().decode()


def session():
    return aiohttp.ClientSession(
        cookie_jar=aiohttp.DummyCookieJar(), timeout=aiohttp.ClientTimeout(total=30)
    )


def rates(stage, **rivals):
    """Requests a second for each `(url, headers, status)`, over rounds in which they take turns."""
    rounds, seconds = (1, 0.1) if stage.quick else (3, 1)
    totals = defaultdict(list)
    # Each server first starts its threads and its connections.
    for request in rivals.values():
        asyncio.run(_rate(*request, seconds / 2))
    for _ in range(rounds):
        for name, request in rivals.items():
            totals[name].append(asyncio.run(_rate(*request, seconds)))
    return {name: sum(each) / rounds for name, each in totals.items()}


async def _rate(url, headers, status, seconds):
    async def ask(client):
        async with client.get(url, headers=headers, allow_redirects=False) as answer:
            await answer.read()
            assert answer.status == status, f"{answer.status} from {url}"

    async def keep_asking(client, until):
        answered = 0
        while perf_counter() < until:
            await ask(client)
            answered += 1
        return answered

    async with session() as client:
        await asyncio.gather(*(ask(client) for _ in range(CONNECTIONS)))
        began = perf_counter()
        counts = await asyncio.gather(
            *(keep_asking(client, began + seconds) for _ in range(CONNECTIONS))
        )
        return sum(counts) / (perf_counter() - began)
