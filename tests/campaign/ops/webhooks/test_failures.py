"""Receivers that refuse, fail, stall or say too much."""

import logging
from time import monotonic

import pytest
from django.utils import timezone
from django.utils.http import http_date

from campaign.ops.webhooks import transport
from campaign.ops.webhooks.sending import MOST_ATTEMPTS, PAUSES
from tests.campaign.ops.webhooks.standin import TOKEN, endless, hang, status
from tests.campaign.ops.webhooks.telling import add, log_of, states, tell
from tests.table import refused

OK = b"HTTP/1.1 200 OK\r\n"


def stopped(table, hook):
    return table.gm.api.get(f"webhooks/{hook['id']}/").json()["stopped"]


@pytest.mark.parametrize(
    "reply",
    [
        lambda: status(429, {"retry_after": 89.5}),
        lambda: status(429, headers={"Retry-After": "90"}),
        lambda: status(503, headers={"Retry-After": http_date(timezone.now().timestamp() + 100)}),
    ],
)
def test_a_pause_that_is_asked_for_is_kept(table, receiver, after, reply):
    add(table, receiver.discord)
    receiver.replies = [reply()]
    tell(table, "One", "Two")
    after(10)
    after(88)
    assert len(receiver.received) == 1
    after(2)
    assert receiver.messages == ["One", "Two"]


@pytest.mark.parametrize("body", [{"retry_after": each} for each in ("nan", 1e99, -5, [])] + [[]])
def test_a_senseless_pause_is_only_a_failure(table, receiver, after, body):
    add(table, receiver.discord)
    receiver.replies = [status(429, body, {"Retry-After": "soon"})]
    tell(table, "One")
    after(10)
    assert receiver.messages == []
    after(5)
    assert receiver.messages == ["One"]


def test_a_retry_keeps_its_id_and_its_place(table, receiver, after):
    add(table, receiver.plain)
    receiver.replies = [status(500), status(404)]
    tell(table, "One", "Two")
    for seconds in (10, 4, 1, 29, 1):
        after(seconds)
    assert [got.json["data"]["text"] for got in receiver.received] == ["One"] * 3 + ["Two"]
    assert len({got.headers["webhook-id"] for got in receiver.received[:3]}) == 1
    assert len({got.headers["webhook-timestamp"] for got in receiver.received[:3]}) == 3


@pytest.mark.parametrize(
    ("reply", "attempts"),
    [
        (status(500), len(PAUSES) + 1),
        pytest.param(status(429, {"retry_after": 1}), MOST_ATTEMPTS, marks=pytest.mark.full),
    ],
)
def test_it_gives_up_in_the_end(table, receiver, after, reply, attempts):
    hook = add(table, receiver.plain)
    receiver.replies = [reply] * (attempts + 5)
    tell(table, "One", "Two")
    for _ in range(attempts + 2):
        after(36_000)
    assert len(receiver.received) == attempts
    assert states(table, hook) == ["failed", "failed"]
    assert stopped(table, hook).startswith("Every attempt failed.")


@pytest.mark.parametrize(("kind", "code"), [("discord", 404), ("discord", 401), ("plain", 410)])
def test_an_address_that_is_gone_stops_it_until_the_gm_acts(table, receiver, after, kind, code):
    hook = add(table, getattr(receiver, kind), name="News")
    receiver.replies = [status(code)]
    tell(table, "One", "Two")
    after(10)
    tell(table, "Three")
    after(100_000)
    assert len(receiver.received) == 1
    assert states(table, hook) == ["failed"] * 3
    assert "The webhook News has stopped" in table.gm.web.get(table.url("table")).text

    missed = log_of(table, hook)[0]["id"]
    table.gm.api.post(f"webhooks/{hook['id']}/deliveries/{missed}/resend/")
    after(0)
    assert states(table, hook) == ["sent", "failed", "failed"]
    assert "has stopped" not in table.gm.web.get(table.url("table")).text


def test_a_message_that_is_refused_does_not_hold_up_the_next(table, receiver, after):
    hook = add(table, receiver.discord)
    receiver.replies = [status(400)]
    tell(table, "One", "Two")
    after(10)
    assert states(table, hook) == ["failed", "sent"]


@pytest.mark.parametrize("code", [301, 302, 307])
def test_no_redirect_is_followed(table, receiver, after, code):
    hook = add(table, receiver.plain)
    receiver.replies = [status(code, headers={"Location": f"{receiver.origin}/elsewhere"})]
    tell(table, "One")
    after(10)
    assert len(receiver.received) == 1
    assert "redirect" in log_of(table, hook)[0]["problem"]


@pytest.mark.parametrize(
    ("reply", "state"),
    [
        pytest.param(hang, "waiting", id="hang"),
        pytest.param(endless(b"HTTP/1.1 2", b"0", 0.05), "waiting", id="slow status"),
        pytest.param(endless(OK + b"Slow: ", b"a", 0.05), "sent", id="slow header"),
        pytest.param(endless(OK + b"\r\n", b"a", 0.05), "sent", id="slow body"),
        pytest.param(endless(OK + b"\r\n", b"a" * 100_000), "sent", id="huge body"),
        pytest.param(endless(OK, b"More: a\r\n"), "waiting", id="huge headers"),
        pytest.param(
            endless(b"HTTP/1.1 302 Found\r\nLocation: /\r\n\r\n", b"a" * 100_000),
            "waiting",
            id="huge redirect",
        ),
    ],
)
def test_no_answer_takes_longer_than_the_limit(table, receiver, after, monkeypatch, reply, state):
    monkeypatch.setattr(transport, "SECONDS_TO_ANSWER", 0.5)
    hook = add(table, receiver.discord)
    receiver.replies = [reply]
    tell(table, "One")
    began = monotonic()
    after(10)
    assert monotonic() - began < 3
    assert states(table, hook) == [state]


def test_a_test_goes_ahead_of_a_retry_and_if_it_arrives_the_rest_follow(table, receiver, after):
    hook = add(table, receiver.discord)
    receiver.replies = [status(500), status(500)]
    tell(table, "One")
    after(10)
    for expected in (["waiting", "failed"], ["sent", "failed", "sent"]):
        assert table.gm.api.post(f"webhooks/{hook['id']}/test/").status_code == 202
        after(0)
        assert states(table, hook) == expected


def test_no_failure_puts_the_address_in_a_log_or_an_answer(table, receiver, after, caplog):
    caplog.set_level(logging.DEBUG)
    hook = add(table, receiver.plain)
    receiver.replies = [
        lambda handler: None,
        lambda handler: handler.wfile.write(f"{handler.path}\r\n".encode()),
        lambda handler: handler.wfile.write(b"HTTP/1.1 500 No\r\nnot a header\r\n\r\n"),
        status(500, {"message": receiver.plain}),
    ]
    tell(table, "One")
    said = ""
    for _ in range(4):
        after(2_000)
        said += log_of(table, hook)[0]["problem"]
    assert len(receiver.received) == 4
    assert TOKEN not in caplog.text + said
    assert refused(table.gm.api.post("webhooks/", url=receiver.plain)) == "url"
