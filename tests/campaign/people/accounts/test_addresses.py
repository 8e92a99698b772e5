"""The real web server with and without a TLS proxy: whose address sign-in throttling gets."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

PUBLIC = "https://table.example"


def counted_against(name, server, database, **headers):
    """Sign in wrongly, from a visitor who claims an address of their own."""
    csrf = "x" * 32
    form = urlencode({"username": name, "password": "a wrong guess", "csrfmiddlewaretoken": csrf})
    headers |= {
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": len(form),
        "Cookie": f"{server.cookie_name('csrf')}={csrf}",
    }
    # Some proxies add to the visitor's line, and some add a line of their own.
    forwarded = ["198.51.100.1", "198.51.100.2, 192.0.2.7"]
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.putrequest("POST", "/sign-in/")
        for header in (*headers.items(), *(("X-Forwarded-For", each) for each in forwarded)):
            connection.putheader(*header)
        connection.endheaders(form.encode())
        assert connection.getresponse().status == 400
    attempts = f"SELECT host(ip_address) FROM axes_accessattempt WHERE username = '{name}'"
    return database.query(attempts)


def test_with_no_proxy_a_forwarded_address_counts_for_nothing(running):
    assert counted_against("direct", running, running) == [("127.0.0.1",)]


def test_an_https_address_trusts_the_proxy_and_keeps_browsers_on_https(guest, running):
    guest.environment["TABLEKEEP_URL"] = "https://Table.example/"
    guest.environment["TABLEKEEP_PROXIES"] = "192.0.2.200, 127.0.0.1"
    guest.start()

    proxied = {"X-Forwarded-Proto": "https", "Origin": PUBLIC}
    assert counted_against("proxied", guest, running, **proxied) == [("192.0.2.7",)]
    assert guest.first_account_link.startswith(f"{PUBLIC}/")
    response = guest.get(guest.first_account_link, Host="table.example", **proxied)
    assert "; Secure" in response.headers["Set-Cookie"]
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"
    with closing(HTTPConnection("127.0.0.1", guest.port)) as plain:
        plain.request("GET", "/sign-in/", headers={"X_Forwarded_Proto": "https"})
        moved = plain.getresponse()
    assert (moved.status, moved.headers["Cache-Control"]) == (307, "no-store")
    assert moved.headers["Location"] == f"{PUBLIC}/sign-in/"

    # Given both servers' addresses, it has started none of its own.
    assert guest.health()
    assert not {"postgres", "valkey-server"} & {each.name() for each in guest.family()}
    assert not (guest.data / "postgres").exists()
