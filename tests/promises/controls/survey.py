"""Walks a sample as its people would, and finds a use of each form and button that is accepted.

It follows links, tries each button that it has not yet used, and looks at where that leads.
"""

from collections import Counter, deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from http.cookies import SimpleCookie
from io import BytesIO
from random import Random
from unittest.mock import patch
from urllib.parse import urlencode, urljoin, urlsplit

from django.test import Client
from django.test.client import ClientHandler

from campaign.core.campaigns.models import Game
from tests.chance import seeded_dice
from tests.promises.controls.effects import ANSWERS, Effects
from tests.promises.controls.filling import Filler
from tests.promises.controls.pages import Form, Page, route_of
from tests.promises.controls.situations import SITUATIONS
from tests.promises.focus import wanted
from tests.promises.routes import GATHERING, ROUTES
from tests.promises.world import rolled_back

PAGES = {route.name: route for route in ROUTES if not route.is_api}
GAMES = {name: route.game for name, route in PAGES.items() if route.in_campaign}
# How many rows' pages to open, of a kind that can show different buttons for each.
MOST_VISITS = 4
MOST_TRIES = 60
HOST = "http://testserver"


@contextmanager
def same_chance(seed):
    """A step that is taken again makes the same keys and rolls the same dice."""
    random = Random(seed)
    drawn = {"randbelow": random.randrange, "choice": random.choice}
    with patch.multiple("secrets", **drawn), seeded_dice():
        yield


# Shared, since a handler takes longer to set up than a page does to draw.
# A player's tabs as a GM sees them, with their controls disabled.
VIEWED_TABS = {"view-as", "view-as-play-me", "view-as-play-story", "view-as-play-world"}
HANDLER = ClientHandler(enforce_csrf_checks=True)


def browser_with(cookies):
    client = Client()
    client.handler, client.cookies = HANDLER, SimpleCookie(cookies)
    return client


def cookies_of(client):
    return {name: cookie.value for name, cookie in client.cookies.items() if cookie.value}


@dataclass(frozen=True)
class Visit:
    """A page that somebody opens, after these steps have been taken in the sample."""

    steps: tuple
    side: str
    cookies: dict
    url: str
    # The use whose answer this page is, if it cannot be opened by its address.
    after: object = None


@dataclass
class Use:
    """One button, or one field of a filter, and what to do with it."""

    visit: Visit
    source: str
    form: Form | None = None
    # Which of the page's forms with that button it is.
    place: int = 0
    filling: dict = field(default_factory=dict)
    field_name: str = ""
    # The boxes that a refusal then showed, and asked to have ticked.
    confirmed: list = field(default_factory=list)
    # What it did: the kinds of entry that it journalled, and the change in its route's reading.
    kinds: list = field(default_factory=list)
    change: str = ""
    stored: str = ""
    answer: Page | None = None

    @property
    def route(self):
        return route_of(self.form.action) if self.form else "script"

    @property
    def name(self):
        side = self.visit.side if self.form and PAGES[self.route].in_campaign else ""
        return " ".join(filter(None, [self.route, self.field_name, side, self.source]))

    @property
    def expected_answer(self):
        return ANSWERS.get((self.route, self.form.buttons[self.source].get("name")))

    def send(self, client, headers=()):
        data = self.form.data(self.source, self.filling) | dict.fromkeys(self.confirmed, "on")
        files = [each.name for each in self.form.visible() if each.kind == "file"]
        data |= {name: [_upload(*file) for file in data[name]] for name in files}
        headers = {"Referer": HOST + self.visit.url, **dict(headers)}
        with same_chance(f"{self.name} {len(self.visit.steps)}"):
            if self.form.attributes.get("enctype"):
                return client.post(self.form.action, data, headers=headers)
            body, kind = urlencode(data, doseq=True), "application/x-www-form-urlencoded"
            return client.post(self.form.action, body, kind, headers=headers)


def _upload(name, content):
    file = BytesIO(content)
    file.name = name
    return file


def opened(client, url):
    answer = client.get(url, follow=True)
    url = urljoin(url, answer.redirect_chain[-1][0]) if answer.redirect_chain else url
    is_page = answer.status_code == 200 and "text/html" in answer.get("Content-Type", "")
    return Page(url, answer.text if is_page else "")


class Survey:
    def __init__(self, world):
        self.world, self.uses, self.refused = world, {}, {}
        self.sources, self.visits, self.names = set(), Counter(), {}
        self.tries, self.seen, self.waiting = Counter(), set(), deque()
        for game, prepare in SITUATIONS:
            if world.covers(game):
                self._enter(prepare)

    def _enter(self, prepare):
        def step():
            with same_chance(prepare.__name__):
                found = list(prepare(self.world))
                return [(who, cookies_of(who.web) if who else {}, url) for who, url in found]

        with rolled_back():
            visits = []
            for person, cookies, url in step():
                side = "player" if person in self.world.players else "GM"
                visits.append(Visit((step,), side, cookies, url))
            self._walk([(visit, None) for visit in visits], MOST_VISITS if not self.uses else 1)
        while self.waiting:
            visit, page = self.waiting.popleft()
            if any(self._unused(visit, page)) or any(self._unseen(visit, page, most=1)):
                with rolled_back():
                    for each in visit.steps:
                        each()
                    self._walk([(visit, page)], 1)

    def _walk(self, visits, most):
        queue = deque(visits)
        while queue:
            # Opening a page can change things: it uses up messages, and says that somebody is here.
            with rolled_back():
                queue.extend((each, None) for each in self._look(*queue.popleft(), most))

    def _look(self, visit, page, most):
        """Try a page's buttons, and yield the visits that its links lead to."""
        if page is None:
            page = opened(client := browser_with(visit.cookies), visit.url)
            visit = replace(visit, cookies=cookies_of(client))
            assert page.html or (visit.side, visit.url) in self.seen, f"{visit.url} did not open."
        if route_of(page.url) in VIEWED_TABS:
            return
        for use in self._unused(visit, page):
            self._try(use, page)
        for url in self._unseen(visit, page, most):
            self.seen.add((visit.side, url))
            self.visits[visit.side, route_of(url)] += 1
            yield replace(visit, url=url, after=None)

    def _unseen(self, visit, page, most):
        for url in page.links:
            if urlsplit(url).path.startswith(("/api/", "/static/")):
                continue
            route = route_of(url)
            if not (self._covers(route) or route in GATHERING):
                continue
            is_form = route.endswith(("-add", "-edit")) or "?" in url
            stuck = any(use.route == route for use, _ in self.refused.values())
            limit = MOST_VISITS if stuck else 1 if is_form else most
            if (visit.side, url) not in self.seen and self.visits[visit.side, route] < limit:
                yield url

    def _covers(self, route):
        return self.world.covers(GAMES.get(route))

    def _unused(self, visit, page):
        places = Counter()
        found = [Use(visit, source) for source in page.script_buttons()]
        for form in page.forms:
            if form.posts:
                for source in form.buttons:
                    found.append(Use(visit, source, form, places[source]))
                    places[source] += 1
            else:
                source = form.attributes["data-source"]
                found += [Use(visit, source, form, field_name=f.name) for f in form.visible()]
        for use in found:
            if use.name in self.uses or self.tries[use.name] >= MOST_TRIES:
                continue
            if wanted(use.name) and self.is_ours(use.source, use.form and use.route):
                yield use

    def is_ours(self, source, route=None):
        """Whether this is the sample in which that button is to be used."""
        if "/worgav/" in source:
            return self.world.covers(Game.WORGAV)
        return self._covers(route) if route else self.world.covers(None)

    def _try(self, use, page):
        if use.form is None:
            self._keep(use)
            return
        filler = Filler(self.world, browser_with(use.visit.cookies), self.names)
        if use.field_name:
            self._try_filter(use, page, filler)
            return
        fillings, errors = filler.fillings(use.form, use.route), None
        with suppress(StopIteration):
            while use.name not in self.uses:
                use.filling = fillings.send(errors)
                with rolled_back():
                    errors = self._submit(use)
                if use.name not in self.uses:
                    self.refused[use.name] = use, errors

    def _submit(self, use):
        self.tries[use.name] += 1
        client, effects = browser_with(use.visit.cookies), Effects(self.world, use.route)
        use.confirmed = []
        answer = use.send(client)
        if answer.status_code == 409 and (asked := Page("", answer.text).confirmations()):
            use.confirmed = asked
            answer = use.send(client)
        assert answer.status_code in (200, 302, 400, 409), (use.name, answer.status_code)
        use.kinds, use.change = effects.kinds(), effects.change()
        steps = (*use.visit.steps, lambda: use.send(browser_with(use.visit.cookies)))
        if "Location" in answer:
            page = opened(client, urljoin(use.form.action, answer["Location"]).removeprefix(HOST))
            visit = Visit(steps, use.visit.side, cookies_of(client), page.url)
        else:
            page = Page(use.visit.url, answer.get("Content-Disposition") or answer.text)
            visit = replace(use.visit, after=use)
        use.answer, saved = page, use.kinds or use.change
        if not (saved or (use.expected_answer and use.expected_answer in page.html)):
            return page.errors()
        use.stored = effects.stored()
        self._keep(use)
        in_this_campaign = self.world.campaign.id in page.url
        if in_this_campaign and not (visit.after and saved):
            self.waiting.append((visit, page))
        return {}

    def _try_filter(self, use, page, filler):
        client, field = filler.client, use.form.fields[use.field_name]
        path = urlsplit(use.form.action).path
        for values in [each for each in filler.choices(field) if each != field.values][:6]:
            self.tries[use.name] += 1
            use.filling = {field.name: values}
            query = urlencode(use.form.data(use.source, use.filling), doseq=True)
            use.answer = opened(client, f"{path}?{query}")
            if use.answer.html and use.answer.words() != page.words() and not use.answer.errors():
                self._keep(use)
                self.waiting.append((replace(use.visit, url=use.answer.url), use.answer))
                return
            self.refused[use.name] = use, use.answer.errors() or "The page stayed the same."

    def _keep(self, use):
        self.uses[use.name] = use
        self.refused.pop(use.name, None)
        self.sources.add(use.source)
        if use.form:
            self.sources.add(use.form.attributes.get("data-source"))
            self.sources |= set() if use.form.posts else use.form.buttons.keys()
