"""A GM's app that plays over real HTTP, and the check that the campaign is as its journal says."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from uuid import uuid4

from rules.standing.tiers import BOOK_CAPS, Change, Standing, apply
from tests.installation import PATIENCE, eventually

# They cross the edges of tiers both ways, so another order would give another result.
POINTS = (4_000, -650, 2_900, -1_625, 975)


class Play:
    """A new campaign. Each award moves four records, so half of one would show."""

    def __init__(self, token, *ports):
        self.token, self.ports = token, cycle(ports)
        self.base = "/api/v1/campaigns/"
        self.id = self.write("", name="The River")["id"]
        self.base += f"{self.id}/"
        self.party = [self.write("characters/", name=name)["id"] for name in ("Mara", "Dov")]
        self.cast = [self.write("affiliations/", name=name)["id"] for name in ("Ferry", "Barges")]
        self.acknowledged = {}

    def call(self, method, path, body=None, **headers):
        """Gives the status and the JSON. Calls take turns among the ports."""
        headers |= {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        with closing(HTTPConnection("127.0.0.1", next(self.ports), timeout=PATIENCE)) as server:
            server.request(method, self.base + path, body and json.dumps(body), headers)
            response = server.getresponse()
            return response.status, json.load(response)

    def rows(self, path):
        status, page = self.call("GET", path)
        assert status == 200, page
        return page["results"]

    def write(self, path, key=None, **body):
        """Send it, under one key, until it is acknowledged. Only an outage may come between."""
        headers = {"Idempotency-Key": key or str(uuid4())}

        def attempt():
            with suppress(OSError, HTTPException):
                status, answer = self.call("POST", path, body, **headers)
                assert status < 300 or (status, answer["code"]) == (503, "unavailable"), answer
                return status < 300 and answer
            return None

        return eventually(attempt, pause=0.2)

    def award_of(self, number):
        points = POINTS[number % len(POINTS)]
        first, second = ({"target": target, "points": points} for target in self.cast)
        return {"characters": self.party, **first, "also": [second], "note": str(number)}

    def award(self, number):
        answer = self.write("standing/changes/", f"award {number}", **self.award_of(number))
        assert self.acknowledged.setdefault(number, answer) == answer

    def award_all(self, numbers, clients=4):
        with ThreadPoolExecutor(clients) as pool:
            list(pool.map(self.award, numbers))

    def end_the_act(self):
        self.write("acts/current/end/")

    def assert_one_review(self):
        eventually(lambda: not self.rows("jobs/"), pause=0.5)
        assert len(self.rows("journal/?kind=review.prepare")) == 1

    def assert_as_journalled(self):
        """Each acknowledged award is there once, whole, and as if they had come one by one."""
        journal = self.rows("journal/?kind=standing.change&limit=500")[::-1]
        numbers = [int(entry["inputs"]["note"]) for entry in journal]
        assert sorted(numbers) == sorted(self.acknowledged)

        def four(rows):
            return [(row["tier"], row["score"]) for row in rows]

        standing = Standing()
        for number, entry in zip(numbers, journal, strict=True):
            change = Change(points=self.award_of(number)["points"])
            standing = apply(standing, change, BOOK_CAPS).result
            told = self.acknowledged[number]
            assert told["entry"] == entry["id"]
            assert four(told["changes"]) == [(standing.tier, standing.score)] * 4
        assert four(self.rows("standing/")) == [(standing.tier, standing.score)] * 4
