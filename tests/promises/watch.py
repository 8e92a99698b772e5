"""Everything that reaches the players, byte for byte, to be compared before and after."""

import re
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaign.world.pictures.models import Picture
from tests.chance import seeded_dice
from tests.promises.routes import PARAMETER, ROUTES, reachable
from tests.promises.world import rolled_back

# Fresh on every request, whatever has happened.
FORM_KEYS = re.compile(rb'name="(csrfmiddlewaretoken|request_key)" value="\w+"')
EDITION = re.compile(r'"X-Seen": "(\w+)"')
# What a player posts. Every other route that is open to them gets an empty body.
BODIES = {
    "api:purse-pay": {"coins": 1},
    "api:xp-spend": {"on": "Swimming", "points": 1},
    "api:apply-renown-points": {"epithet": "the Bold", "points": 1},
    "api:apply-renown-points-preview": {"epithet": "the Bold", "points": 1},
    "apply-own-renown-points": {"epithet": "the Bold", "points": 1},
}
# In place of a player's name.
SCREEN = "The table screen"
SITE_ROUTES = [r for r in ROUTES if not PARAMETER.search(r.pattern) and r.name != "api:schema"]


def as_received(response):
    return response.status_code, dict(response.headers), FORM_KEYS.sub(b"", response.content)


@contextmanager
def without_chance(moment):
    """The same dice, keys and time on each occasion, and nothing is kept."""
    with (
        rolled_back(),
        time_machine.travel(moment, tick=False),
        patch("secrets.randbelow", Random(0).randrange),
        seeded_dice(),
    ):
        yield


class OpenPage:
    """A player's four tabs and their copy of `me/`, and the polls that each would send."""

    def __init__(self, table, person):
        self.person, self.tabs = person, table.tabs
        pages, known = [*map(person.web.get, self.tabs)], person.api.get("me/")
        [self.edition] = {EDITION.search(page.text)[1] for page in pages}
        self.tag = known["ETag"]
        self.received = [as_received(each) for each in (*pages, known)]

    def polls(self):
        names = ("poll", "poll of Me", "poll of World", "poll of Story")
        polls = (self.person.web.get(url, headers={"X-Seen": self.edition}) for url in self.tabs)
        return {
            **dict(zip(names, polls, strict=True)),
            "api poll": self.person.api.get("me/", headers={"If-None-Match": self.tag}),
        }


class OpenScreen:
    """The table screen, its poll, and what it gets on asking for each picture."""

    def __init__(self, world):
        self.client, self.url = Client(), reverse("screen", args=[world.screen_secret])
        self.edition = EDITION.search(self.client.get(self.url).text)[1]
        self.pictures = [row.key for row in Picture.objects.filter(campaign=world.campaign)]

    def look(self, polls_only):
        answers = {"screen poll": self.client.get(self.url, headers={"X-Seen": self.edition})}
        if not polls_only:
            answers["get screen"] = self.client.get(self.url)
            for key in self.pictures:
                answers[f"get screen-picture {key}"] = self.client.get(f"{self.url}pictures/{key}/")
        return {(SCREEN, what): answer for what, answer in answers.items()}


class Watch:
    """`seen` has each player's answer from each route and poll, and the screen's, as it began."""

    def __init__(self, world):
        self.world, self.moment = world, timezone.now()
        self.pages = [OpenPage(world, person) for person in world.players]
        self.screen = OpenScreen(world)
        routes = reachable(world, [r for r in ROUTES if r.in_campaign and r.for_players])
        calls = [(route, how, path) for route, path in routes for how in ("get", "post")]
        calls += [
            (route, "get", route.pattern)
            for route in SITE_ROUTES
            if world.campaign.id in route.call(world.player, "get", route.pattern).text
        ]
        self.calls = [(person, *call) for person in world.players for call in calls]
        self.seen = self.look()
        # A wrong method is refused before the campaign is read.
        self.calls = [
            (person, route, how, path)
            for person, route, how, path in self.calls
            if self.seen[person.seat.name, f"{how} {route.name}"][0] != 405
        ]

    def look(self, polls_only=False):
        answers = self.screen.look(polls_only)
        for page in self.pages:
            answers |= {(page.person.seat.name, k): poll for k, poll in page.polls().items()}
        for person, route, how, path in [] if polls_only else self.calls:
            body = BODIES.get(route.name) if how == "post" else None
            with without_chance(self.moment):
                answer = route.call(person, how, path, body)
            answers[person.seat.name, f"{how} {route.name}"] = answer
        return {key: as_received(answer) for key, answer in answers.items()}

    def moved(self, **how):
        """What has changed since, for any player."""
        return {call[1] for call, now in self.look(**how).items() if now != self.seen[call]}
