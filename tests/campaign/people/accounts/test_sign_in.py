from datetime import timedelta

import pytest
import time_machine
from axes.models import AccessAttempt
from django.test import Client
from django.utils import timezone

from campaign.core.accounts.models import User
from campaign.people.accounts.services import create_account, password_reset_path
from tests.people import PASSWORD, sign_in, sign_up, signed_in_as


@pytest.fixture(autouse=True)
def gail(db):
    return create_account("Gail", PASSWORD)


def guess(*names):
    return [sign_in(Client(), name, "a wrong guess").status_code for name in names]


def test_a_name_signs_in_however_it_is_capitalised_and_only_a_post_signs_out(client):
    assert sign_in(client, " gAIL ").url == "/"
    assert client.get("/sign-out/").status_code == 405
    assert signed_in_as(client) == "Gail"
    client.post("/sign-out/")
    assert signed_in_as(client) is None


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [
        ("/account/", "/account/"),
        ("https://elsewhere.invalid/", "/"),
        ("//elsewhere.invalid/", "/"),
        ("javascript:alert(1)", "/"),
    ],
)
def test_next_leads_only_within_the_site(client, wanted, reached):
    assert sign_in(client, "gail", query=f"?next={wanted}").url == reached


@pytest.mark.parametrize("name", ["", "nobody", "g\0il", "g" * 5_000, "\ufdfa" * 60])
def test_a_bad_name_is_refused_on_the_form(client, name):
    assert sign_in(client, name).status_code == 400


def test_five_wrong_passwords_in_any_spelling_lock_the_name_for_five_minutes(client):
    start = timezone.now()
    with time_machine.travel(start, tick=False) as clock:
        assert guess("gail", "Gail", "GAIL", "gaİl", "gaiL") == [400, 400, 400, 400, 429]
        clock.shift(timedelta(minutes=3))
        locked = sign_in(client, "gail")
        assert (locked.status_code, locked["Retry-After"]) == (429, "120")
        assert "2 minutes" in locked.text
        assert signed_in_as(client) is None
        clock.shift(timedelta(minutes=2, seconds=1))
        assert sign_in(client, "gail").status_code == 302


def test_a_lock_spares_other_names_here_and_the_same_name_elsewhere():
    create_account("Pia", PASSWORD)
    guess(*["gail"] * 5)
    assert sign_in(Client(), "pia").status_code == 302
    assert sign_in(Client(), "gail", REMOTE_ADDR="192.0.2.7").status_code == 302
    assert sign_in(Client(), "gail").status_code == 429


def test_signing_in_clears_the_count():
    guess(*["gail"] * 4)
    sign_in(Client(), "gail")
    assert guess(*["gail"] * 4) == [400] * 4


def test_a_reset_link_lets_in_somebody_who_is_locked_out(client, gail):
    guess(*["gail"] * 5)
    form = client.get(password_reset_path(gail)).url
    client.post(form, {"new_password1": "a new lantern", "new_password2": "a new lantern"})
    assert sign_in(Client(), "gail", "a new lantern").status_code == 302


def test_nobody_signs_up_unless_the_operator_allows_it(client, settings):
    assert sign_up(client, "/sign-up/", "Eve").status_code == 404
    assert "/sign-up/" not in client.get("/sign-in/").text
    settings.OPEN_SIGNUP = True
    assert "/sign-up/" in client.get("/sign-in/").text
    sign_up(client, "/sign-up/", "Eve")
    assert signed_in_as(client) == "Eve"


def test_signing_up_with_a_taken_name_is_refused_throttled_and_stores_no_password(settings):
    settings.OPEN_SIGNUP = True
    typed = {"password": "another one", "password_again": "another one"}
    tries = [sign_up(Client(), "/sign-up/", "GAIL", **typed) for _ in range(5)]
    assert "username" in tries[0].context["form"].errors
    assert [each.status_code for each in tries] == [400, 400, 400, 400, 429]
    assert "another one" not in str(AccessAttempt.objects.values().get())
    assert User.objects.get().check_password(PASSWORD)


def test_changing_the_password_needs_the_old_one_and_signs_out_other_devices(client):
    phone = Client()
    sign_in(client, "gail"), sign_in(phone, "gail")
    new = {"new_password1": "a new lantern", "new_password2": "a new lantern"}
    refused = client.post("/account/password/", {"old_password": "a slip", **new})
    assert (refused.status_code, list(refused.context["form"].errors)) == (400, ["old_password"])
    client.post("/account/password/", {"old_password": PASSWORD, **new})
    assert (signed_in_as(client), signed_in_as(phone)) == ("Gail", None)
    assert User.objects.get().check_password("a new lantern")


def test_thirty_wrong_passwords_lock_an_address_whatever_the_names(client):
    with time_machine.travel(timezone.now(), tick=False) as clock:
        guess(*(f"name{n}" for n in range(29)))
        assert sign_in(Client(), "gail").status_code == 302
        clock.shift(timedelta(minutes=1))
        guess("one-more")
        locked = sign_in(client, "gail")
        assert (locked.status_code, locked["Retry-After"]) == (429, "240")
        assert sign_in(Client(), "gail", REMOTE_ADDR="192.0.2.7").status_code == 302
        clock.shift(timedelta(minutes=4))
        assert sign_in(client, "gail").status_code == 302


def test_guessing_the_old_password_is_throttled_and_stores_none(client):
    sign_in(client, "gail")
    new = {"new_password1": "a new lantern", "new_password2": "a new lantern"}
    tries = [*["a slip"] * 5, PASSWORD]
    answers = [client.post("/account/password/", {"old_password": old, **new}) for old in tries]
    assert [answer.status_code for answer in answers] == [400, 400, 400, 400, 429, 429]
    assert User.objects.get().check_password(PASSWORD)
    stored = str(AccessAttempt.objects.values().get())
    assert "slip" not in stored
    assert "lantern" not in stored
