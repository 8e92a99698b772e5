"""The two links that the operator hands out: the first account, and a new password."""

from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from campaign.core.accounts.models import User
from campaign.people.accounts.services import (
    create_account,
    first_account_path,
    password_reset_path,
)
from tests.people import PASSWORD, at_once, sign_in, sign_up, signed_in_as

pytestmark = pytest.mark.django_db
NEW = {"new_password1": "a new lantern", "new_password2": "a new lantern"}


def made_on_the_command_line(name):
    user = User(username=name)
    user.set_unusable_password()
    user.save()
    return user


def test_the_first_link_makes_an_account_signs_it_in_and_then_is_dead(client):
    link = first_account_path()
    assert client.get(link).status_code == 200
    assert sign_up(client, link, "Gail").url == "/"
    assert "Open the sample campaign" in client.get("/").text
    assert first_account_path() is None
    assert Client().get(link).status_code == 404
    assert sign_up(Client(), link, "Eve").status_code == 404
    assert User.objects.get().username == "Gail"


def test_the_first_link_depends_on_the_secret_key_and_is_on_no_page(client, settings):
    link = first_account_path()
    assert link not in client.get("/", follow=True).text
    settings.SECRET_KEY = "another server's"
    assert sign_up(client, link, "Eve").status_code == 404
    assert not User.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_people_who_open_the_first_link_at_once_make_one_account():
    link = first_account_path()
    statuses = at_once(lambda name: sign_up(Client(), link, name).status_code, "abcd")
    assert sorted(statuses) == [302, 404, 404, 404]
    assert User.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_a_double_tap_on_the_first_link_signs_in_both_times():
    link, taps = first_account_path(), [Client(), Client()]
    at_once(lambda tap: sign_up(tap, link, "gail"), taps)
    assert [signed_in_as(tap) for tap in taps] == ["gail", "gail"]


def test_the_first_link_can_claim_an_account_made_on_the_command_line(client):
    user = made_on_the_command_line("gail")
    sign_up(client, first_account_path(), "Gail")
    assert User.objects.get() == user
    assert signed_in_as(client) == "gail"


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("username", {"username": " "}),
        ("username", {"username": "two words"}),
        ("username", {"username": "g\0il"}),
        ("username", {"username": "g" * 61}),
        ("password", {"password": "short", "password_again": "short"}),
        ("password", {"password": "password1", "password_again": "password1"}),
        ("password", {"password": "nul\0nul nul", "password_again": "nul\0nul nul"}),
        ("password_again", {"password_again": "something else"}),
    ],
)
def test_a_bad_sign_up_names_the_field_and_keeps_the_name(client, field, typed):
    response = sign_up(client, first_account_path(), "gail", **typed)
    assert response.status_code == 400
    assert field in response.context["form"].errors
    assert f'value="{typed.get("username", "gail")}"' in response.text
    assert not User.objects.exists()


def test_a_reset_link_sets_the_password_once_and_signs_out_other_devices(client):
    phone = Client()
    create_account("gail", PASSWORD)
    sign_in(phone, "gail")
    link = password_reset_path(User.objects.get())
    form = client.get(link).url
    assert client.post(form, {**NEW, "new_password2": "a slip"}).status_code == 400
    assert client.post(form, NEW).url == "/"
    assert (signed_in_as(client), signed_in_as(phone)) == ("gail", None)
    assert Client().get(link).status_code == 404
    assert "Such a link works only once" in Client().get(link).text
    assert sign_in(Client(), "gail", "a new lantern").status_code == 302


def test_a_reset_link_gives_a_command_line_account_its_first_password(client):
    link = password_reset_path(made_on_the_command_line("gail"))
    client.post(client.get(link).url, NEW)
    assert sign_in(Client(), "gail", "a new lantern").status_code == 302


def test_a_reset_link_expires_in_a_day(client):
    link = password_reset_path(create_account("gail", PASSWORD))
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        assert client.get(link).status_code == 404


@pytest.mark.parametrize("account", ["x", "AA", "OTk5OTk5OTk5OTk5OTk5OTk5OTk5OTk5"])
def test_a_mangled_reset_link_is_not_found(client, account):
    assert client.get(f"/password/{account}/set-password/").status_code == 404
