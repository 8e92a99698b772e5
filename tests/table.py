"""The same people and the same small world, for every test that needs a campaign."""

from functools import cached_property

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaign.core.accounts.models import Token, User
from campaign.core.campaigns.models import Campaign, Role, Seat
from campaign.core.journal.actions import Actor
from campaign.core.lists.services import add_row, edit_row
from campaign.core.players.projection import project, refresh_digests
from campaign.core.rows.keys import new_key
from campaign.people.campaigns.services import create_campaign
from campaign.world.app.frame import ROUTES
from standing.awards.services import change_standing
from standing.records.queries import Standings
from standing.tracking.models import Knowledge
from standing.tracking.services import set_tracking
from tests.prebuilt import built_once


class Api:
    """Calls with a token. A path that does not start with a slash is under the campaign."""

    def __init__(self, secret, campaign_id=None):
        self.client = Client(headers={"Authorization": f"Bearer {secret}"})
        self.campaign_id = campaign_id

    def url(self, path):
        under = "" if path.startswith("/") else f"/campaigns/{self.campaign_id}/"
        return f"/api/v1{under}{path}"

    def get(self, path, headers=None, **query):
        return self.client.get(self.url(path), query, headers=headers)

    def post(self, path, headers=None, **body):
        return self.client.post(self.url(path), body, "application/json", headers=headers)

    def patch(self, path, headers=None, **body):
        return self.client.patch(self.url(path), body, "application/json", headers=headers)

    def delete(self, path):
        return self.client.delete(self.url(path))

    def rows(self, path, **query):
        response = self.get(path, **query)
        assert response.status_code == 200, response.json()
        return response.json()["results"]


class Person:
    """An account, with its browser and its token, and its seat if it has one."""

    def __init__(self, user, campaign, seat=None):
        self.user, self.campaign, self.seat = user, campaign, seat

    @property
    def actor(self):
        return Actor.of(self.seat)

    @cached_property
    def web(self):
        client = Client()
        client.force_login(self.user, "django.contrib.auth.backends.ModelBackend")
        return client

    @cached_property
    def api(self):
        return self.token()

    def token(self, **limits):
        token = Token(user=self.user, name="Companion", **limits)
        secret = token.mint()
        token.save()
        return Api(secret, self.campaign.id)

    def knows(self):
        """This seat's projection."""
        return project(Campaign.objects.get(id=self.campaign.id), self.seat).as_json()


def account(name):
    return User.objects.create(username=f"{name}-{new_key()}")


class Table:
    """A campaign with its GM. With no `seat` it is new, and has no rows."""

    def __init__(self, seat=None):
        seat = seat or create_campaign(account("gail"), name="The Salt Road")
        self.campaign = seat.campaign
        self.gm = Person(seat.user, self.campaign, seat)

    def sit(self, name, *characters, role=Role.PLAYER):
        """Seat somebody new, playing these characters."""
        Campaign.objects.filter(id=self.campaign.id).update(serial=F("serial") + 1)
        self.campaign.refresh_from_db()
        seat = Seat.objects.create(
            id=self.campaign.id_of(new_key()),
            campaign=self.campaign,
            serial=self.campaign.serial,
            user=account(name.lower()),
            name=name,
            role=role,
        )
        refresh_digests(self.campaign, [])
        for character in characters:
            self.edit("characters", character, player=seat.key)
        return Person(seat.user, self.campaign, seat)

    @cached_property
    def stranger(self):
        return Person(account("stranger"), self.campaign)

    @cached_property
    def other_gm(self):
        """The GM of another campaign, calling on this one."""
        return Person(Table().gm.user, self.campaign)

    def url(self, name, *keys):
        return reverse(name, args=[self.campaign.id, *keys])

    @property
    def tabs(self):
        """The addresses of the four tabs of the player's app."""
        return [self.url(route) for route in ROUTES.values()]

    def app(self, person):
        """All that this player's four tabs hold."""
        pages = [person.web.get(url) for url in self.tabs]
        assert {page.status_code for page in pages} == {200}
        return "".join(page.text for page in pages)

    def add(self, slug, name=None, **values):
        values |= {"name": name} if name is not None else {}
        return add_row(self.gm.actor, slug=slug, values=values).result["id"]

    def edit(self, slug, key, **values):
        return edit_row(self.gm.actor, slug=slug, key=key, values=values)

    def change(self, character, target, **worth):
        return change_standing(self.gm.actor, characters=[character], target=target, **worth)

    def track(self, character, target, level, **more):
        return set_tracking(
            self.gm.actor, characters=[character], target=target, level=Knowledge(level), **more
        )

    def standing(self, character, holder):
        """As the GM reads it, such as "Neutral 650"."""
        pair = self.campaign.id_of(character), self.campaign.id_of(holder)
        return str(Standings(pair[:1], pair[1:])[pair])


def furnished():
    """Pia plays Mara and Raf plays Dov. Oda is one of the Ferrymen; Pike is on her own."""
    table = Table()
    table.mara, table.dov = table.add("characters", "Mara"), table.add("characters", "Dov")
    table.ferrymen = table.add("affiliations", "Ferrymen")
    table.barges = table.add("affiliations", "Night Barges")
    table.oda = table.add("individuals", "Oda", affiliation=table.ferrymen)
    table.pike = table.add("individuals", "Pike")
    table.player, table.other_player = table.sit("Pia", table.mara), table.sit("Raf", table.dov)
    return table


@pytest.fixture
@built_once
def table(db):
    return furnished()


@pytest.fixture
def count_queries(db):
    def count(do):
        with CaptureQueriesContext(connection) as captured:
            do()
        return len([query for query in captured if "SAVEPOINT" not in query["sql"]])

    return count


def refused(response, status=400):
    """The field that an API refusal names."""
    assert response.status_code == status, response.json()
    return response.json()["errors"][0]["field"]
