"""Private addresses. The name server is a fake, and no test here can open a connection."""

import socket

import pytest
from requests import Request

from campaign.ops.webhooks import transport
from tests.campaign.ops.webhooks.telling import add, log_of, tell
from tests.table import refused

PUBLIC = "93.184.215.14"
PRIVATE = [
    *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.9", "192.168.1.1", "169.254.7.7"),
    *("100.64.0.1", "224.0.0.1", "::1", "::", "fe80::1", "fd00::1", "::ffff:10.0.0.1"),
]


class Network:
    """A name gives the next of `answers`. A connection fails the test, unless it is `expected`."""

    def __init__(self):
        self.answers, self.expected, self.tried, self.real = [], None, [], socket.getaddrinfo

    def look_up(self, host, port, family=0, type=0, proto=0, flags=0):  # noqa: A002
        try:
            return self.real(host, port, 0, socket.SOCK_STREAM, 0, socket.AI_NUMERICHOST)
        except socket.gaierror:
            if flags & socket.AI_NUMERICHOST:
                raise
        return self.look_up(self.answers.pop(0), port)

    def connect(self, address):
        self.tried.append(address[:2])
        if address[:2] != self.expected:
            pytest.fail(f"A connection to {address} was attempted.")
        raise ConnectionRefusedError


@pytest.fixture(autouse=True)
def network(db, monkeypatch):
    fake = Network()
    monkeypatch.setattr(socket, "getaddrinfo", fake.look_up)
    for name in ("connect", "connect_ex"):
        monkeypatch.setattr(socket.socket, name, lambda _, address: fake.connect(address))
    return fake


def call(url):
    with pytest.raises(transport.Unanswered) as raised:
        transport.call(Request("POST", url))
    return raised.type


@pytest.mark.parametrize("address", PRIVATE)
def test_a_name_that_leads_to_a_private_address_is_refused(network, address):
    network.answers = [address]
    assert call("https://hooks.invalid/in") is transport.Forbidden


def test_it_connects_to_the_address_that_was_checked_and_uses_no_proxy(network, monkeypatch):
    for name in ("HTTPS_PROXY", "https_proxy", "ALL_PROXY"):
        monkeypatch.setenv(name, "http://127.0.0.1:9")
    network.answers, network.expected = [PUBLIC, "127.0.0.1"], (PUBLIC, 443)
    assert call("https://hooks.invalid/in") is transport.Unanswered
    assert network.tried == [(PUBLIC, 443)]


def test_only_a_listed_host_may_be_private_or_plain_http(network, settings):
    settings.WEBHOOK_HOSTS = ["nas.invalid", "bot.invalid:81"]
    network.answers, network.expected = ["192.168.1.5"] * 9, ("192.168.1.5", 81)
    assert call("http://nas.invalid:81/") is call("http://bot.invalid:81/") is transport.Unanswered
    assert len(network.tried) == 2
    for url in ("https://bot.invalid:82/", "https://a.nas.invalid/", "https://192.168.1.5:81/"):
        assert call(url) is transport.Forbidden
    assert call(f"http://{PUBLIC}/") is transport.Forbidden


def test_what_is_plainly_wrong_is_refused_as_it_is_typed(table, settings):
    settings.WEBHOOK_HOSTS = ["nas.invalid"]
    hosts = [f"[{each}]" if ":" in each else each for each in PRIVATE]
    hosts += ["localhost", "a.LOCALHOST.", "2130706433", "0x7f.1", "nas.invalid@10.0.0.1"]
    hosts += ["10.0.0.1\\@nas.invalid", "", "[", "a b", "a:99999", "a" * 70, ".", "a..b"]
    wrong = ["http://hooks.invalid/", "ftp://nas.invalid/", "file:///a", "hooks.invalid", "a:b"]
    for url in [*(f"https://{host}/in" for host in hosts), *wrong]:
        assert refused(table.gm.api.post("webhooks/", url=url)) == "url", url


def test_a_name_is_checked_at_each_send_and_the_gm_is_told(table, network, after):
    hook = add(table, "https://hooks.invalid/in")
    network.answers = ["10.0.0.1"]
    tell(table, "One")
    after(10)
    [row] = log_of(table, hook)
    assert row["state"] == "failed"
    assert "TABLEKEEP_WEBHOOK_HOSTS" in row["problem"]
