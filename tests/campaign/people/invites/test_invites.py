from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from campaign.core.accounts.models import User
from campaign.core.campaigns.models import Role, Seat
from campaign.core.journal.models import Entry, Touch
from campaign.people.accounts.services import create_account
from tests.people import PASSWORD, at_once, sign_in, sign_up, signed_in_as
from tests.promises.watch import FORM_KEYS
from tests.table import Person, Table, account


@pytest.fixture
def ilse(table):
    return table.add("characters", "Ilse")


def invite(table, **body):
    answer = table.gm.api.post("invites/", **body)
    assert answer.status_code == 201, answer.json()
    return answer.json()


def accept(person, made):
    return person.api.post(f"/invites/{made['code']}/accept/")


def plays(person):
    return [character["name"] for character in person.api.get("me/").json()["characters"]]


def test_accepting_seats_the_caller_with_the_character_and_again_is_harmless(table, ilse):
    made = invite(table, character=ilse)
    first = accept(table.stranger, made)
    entries = Entry.objects.count()
    assert (first.status_code, first.json()["role"]) == (201, "player")
    assert accept(table.stranger, made).json() == first.json()
    assert Entry.objects.count() == entries
    assert plays(table.stranger) == ["Ilse"]
    assert table.stranger.web.get(made["url"]).url == table.url("play")
    assert table.gm.api.rows("journal/")[0]["by"] == table.stranger.user.username
    assert table.gm.api.delete(f"invites/{made['id']}/").status_code == 409


def test_a_stranger_makes_an_account_and_lands_on_their_page(table, ilse, client):
    link, serial = invite(table, character=ilse)["url"], Entry.objects.count()
    assert "Ilse" in client.get(link).text
    assert table.stranger.web.get(link).status_code == 200
    assert sign_up(client, link, "two words").status_code == 400
    assert Entry.objects.count() == serial
    assert sign_up(client, link, "Ivo").url == table.url("play")
    assert "Ilse" in client.get(table.url("play")).text


def test_somebody_with_an_account_signs_in_and_then_accepts(table, client):
    create_account("Cole", PASSWORD)
    path = f"/join/{invite(table, role='gm')['code']}/"
    assert f"/sign-in/?next={path}" in client.get(path).text
    assert sign_in(client, "cole", query=f"?next={path}").url == path
    assert client.post(path).url == table.url("table")


def test_expired_used_revoked_and_unknown_look_the_same(table):
    expired, used, revoked = invite(table, days=1), invite(table), invite(table)
    accept(table.other_gm, used)
    table.gm.api.delete(f"invites/{revoked['id']}/")
    accounts = User.objects.count()
    with time_machine.travel(timezone.now() + timedelta(days=1, seconds=1)):
        dead = [expired, used, revoked, {"code": "z" * 24}]
        for ask in (
            lambda made: Client().get(f"/join/{made['code']}/"),
            lambda made: sign_up(Client(), f"/join/{made['code']}/", "Eve"),
            lambda made: table.player.web.post(f"/join/{made['code']}/"),
            lambda made: accept(table.player, made),
        ):
            (answer,) = {
                (each.status_code, FORM_KEYS.sub(b"", each.content)) for each in map(ask, dead)
            }
            assert answer[0] == 404
        assert table.gm.api.rows("invites/") == []
    assert User.objects.count() == accounts


def test_a_removed_member_cannot_return_by_their_old_invite_but_can_by_a_new_one(table):
    old = invite(table)
    table.gm.api.delete(f"members/{accept(table.stranger, old).json()['id']}/")
    assert accept(table.stranger, old).status_code == 404
    assert accept(table.stranger, invite(table)).status_code == 201


@pytest.mark.django_db(transaction=True)
def test_people_who_accept_at_once_get_one_seat_and_one_account(table):
    link, seats, accounts = invite(table)["url"], Seat.objects.count(), User.objects.count()
    statuses = at_once(lambda name: sign_up(Client(), link, name).status_code, "abcd")
    assert sorted(statuses) == [302, 404, 404, 404]
    assert (Seat.objects.count(), User.objects.count()) == (seats + 1, accounts + 1)


@pytest.mark.django_db(transaction=True)
def test_a_double_tap_on_joining_lands_on_the_page_both_times(table):
    link, taps = invite(table)["url"], [Client(), Client()]
    assert at_once(lambda tap: sign_up(tap, link, "Ivo").url, taps) == [table.url("play")] * 2
    assert [signed_in_as(tap) for tap in taps] == ["Ivo", "Ivo"]


def test_a_member_gains_what_an_invite_offers_and_loses_nothing(table, ilse):
    cole = table.sit("Cole", role=Role.GM)
    assert accept(cole, invite(table, character=ilse)).json()["role"] == "gm"
    assert plays(cole) == ["Ilse"]
    assert accept(table.player, invite(table, role="gm")).json()["role"] == "gm"
    assert plays(table.player) == ["Mara"]


def test_a_gm_who_tries_their_own_plain_invite_does_not_use_it_up(table):
    made = invite(table)
    assert accept(table.gm, made).json()["role"] == "gm"
    assert accept(table.stranger, made).status_code == 201


@pytest.mark.parametrize("fate", ["played", "archived", "undone"])
def test_a_character_that_is_no_longer_free_is_not_taken(table, ilse, fate, client):
    creation = Entry.objects.latest("serial")
    made = invite(table, character=ilse)
    if fate == "undone":
        assert table.gm.api.post(f"journal/{creation.key}/undo/").status_code == 201
    else:
        change = {"player": table.player.seat.key} if fate == "played" else {"archived": True}
        table.edit("characters", ilse, **change)
    assert accept(table.stranger, made).status_code == 409
    assert "no longer available" in table.stranger.web.post(made["url"], follow=True).text
    assert "no longer available" in sign_up(client, made["url"], "Ivo").text
    assert "no longer available" in table.gm.web.get(table.url("invite", made["id"])).text
    assert table.gm.web.get(table.url("members")).status_code == 200
    assert len(table.gm.api.rows("members/")) == 3
    assert not User.objects.named("Ivo").exists()


def test_a_name_that_is_in_use_at_the_table_is_numbered(table):
    newcomer = Person(User.objects.create(username="pia"), table.campaign)
    accept(newcomer, invite(table))
    assert table.gm.api.rows("members/")[-1]["name"] == "pia 2"


def test_the_code_goes_to_its_maker_alone_and_never_into_the_journal(table):
    once = {"Idempotency-Key": "one"}
    made, again = (table.gm.api.post("invites/", once).json() for _ in range(2))
    assert made == again
    page = table.url("invite", made["id"])
    assert made["url"] in table.gm.web.get(page).text
    assert made["code"] not in table.sit("Cole", role=Role.GM).web.get(page).text
    assert made["code"] not in table.gm.token(read_only=True).get("invites/").text
    accept(table.stranger, made)
    assert made["code"] not in str([*Entry.objects.values(), *Touch.objects.values()])


def test_the_link_uses_the_public_address_or_says_that_phones_cannot_reach_it(table, settings):
    settings.ALLOWED_HOSTS = ["localhost", "testserver"]
    made = invite(table)
    page = table.url("invite", made["id"])
    local = table.gm.web.get(page, headers={"Host": "localhost:8000"}).text
    assert f"http://localhost:8000/join/{made['code']}/" in local
    assert "--lan" in local
    settings.PUBLIC_URL = "http://192.0.2.7:8000"
    public = table.gm.web.get(page, headers={"Host": "localhost:8000"}).text
    assert f"http://192.0.2.7:8000/join/{made['code']}/" in public
    assert "--lan" not in public


def test_a_bad_invite_is_refused_by_name(table):
    theirs = Table().add("characters", "Eve")
    for status, body in [
        (400, {"character": theirs}),
        (400, {"character": table.pike}),
        (409, {"character": table.mara}),
        (400, {"role": "owner"}),
        (400, {"days": 0}),
        (400, {"days": 10**18}),
    ]:
        answer = table.gm.api.post("invites/", **body)
        assert (answer.status_code, answer.json()["errors"][0]["field"]) == (status, *body)
        page = table.gm.web.post(table.url("invite-add"), {"role": "player", "days": 7, **body})
        assert list(page.context["form"].errors) == [*body]
    assert table.gm.api.rows("invites/") == []


def test_a_loose_end_names_the_characters_that_have_no_player_and_no_invite(table, ilse):
    def shown():
        return table.gm.web.get(table.url("table")).text

    table.add("characters", "Jun")
    assert "Invite players for Ilse and Jun" in shown()
    made = invite(table, character=ilse)
    assert "Invite a player for Jun" in shown()
    own_page = table.url("characters-show", ilse)
    assert table.url("invite", made["id"]) in table.gm.web.get(own_page).text
    accept(Person(account("ivo"), table.campaign), made)
    assert "Nobody plays" not in table.gm.web.get(own_page).text
