"""A browser sends each server on a host the cookies of all the others."""

from django.conf import settings
from django.test import Client

from tests.people import signed_in_as


def test_two_installations_set_no_cookie_of_the_same_name(running, guest):
    guest.environment["TABLEKEEP_SECRET_KEY"] = key = "$HOME, which is taken as it is written"
    guest.start()

    def names(server):
        cookies = server.get("/sign-in/").headers.get_all("Set-Cookie")
        return {cookie.partition("=")[0] for cookie in cookies}

    assert not names(running) & names(guest)
    shown = "print(settings.SECRET_KEY, settings.SESSION_COOKIE_NAME, sep='\\n')"
    said = guest.run("shell", "-v0", "-c", f"from django.conf import settings; {shown}")
    theirs, cookie = said.stdout.splitlines()
    assert theirs == key
    assert cookie not in ("sessionid", running.cookie_name("session"))


def test_somebody_signed_in_under_the_old_name_stays_so_until_they_sign_out(table):
    browser, key = Client(), table.gm.web.session.session_key
    browser.cookies["sessionid"] = key
    assert signed_in_as(browser) == table.gm.user.username
    assert browser.cookies[settings.SESSION_COOKIE_NAME].value == key

    browser.post("/sign-out/")
    del browser.cookies[settings.SESSION_COOKIE_NAME]
    assert signed_in_as(browser) is None


def test_another_servers_old_cookie_is_left_alone(client, db):
    client.cookies["sessionid"] = "s" * 32
    assert not {"sessionid", settings.SESSION_COOKIE_NAME} & set(client.get("/account/").cookies)
