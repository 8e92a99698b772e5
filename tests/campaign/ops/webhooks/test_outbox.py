"""What is sent, when, and what an undo does to it."""

import hmac
from base64 import b64decode, b64encode
from contextlib import suppress

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaign.core.journal.actions import Actor
from campaign.core.journal.services import redo
from campaign.ops.webhooks import transport
from campaign.ops.webhooks.models import Delivery
from campaign.ops.webhooks.signed import signature
from campaign.world.announcements.models import Topic
from tests.campaign.ops.webhooks.standin import status
from tests.campaign.ops.webhooks.telling import add, log_of, states, take_back, tell
from tests.promises.world import rolled_back


def test_messages_wait_ten_seconds_and_go_in_order(table, receiver, after):
    hook = add(table, receiver.discord)
    tell(table, "One", "Two")
    tell(table, "Three")
    after(9.9)
    assert receiver.received == []
    after(0.1)
    assert receiver.messages == ["One", "Two", "Three"]
    assert states(table, hook) == ["sent"] * 3


def test_discord_has_just_what_the_whole_party_knows(table, receiver, after):
    add(table, receiver.discord)
    spy = table.add("individuals", "Aldric", known_as="The Stranger", gm_notes="The prince.")
    secret = table.add("secrets", subject=spy, text="He cannot swim.")
    table.gm.api.post("reveals/", subject=secret, characters=[table.mara])
    after(60)
    assert receiver.received == []
    table.gm.api.post("reveals/", subject=secret, characters=[table.dov])
    after(10)
    assert receiver.messages == ["A secret about The Stranger: He cannot swim."]
    table.gm.api.post("reveals/", subject=secret, characters=[table.dov], known=False)
    after(0)
    assert receiver.messages == []


def test_a_webhook_gets_only_its_own_audience_and_topics(table, receiver, after):
    add(table, receiver.discord)
    add(table, f"{receiver.origin}/gm", audience="gm")
    add(table, f"{receiver.origin}/quests", topics=["quest"])
    for topic in Topic:
        tell(table, topic.value, topic=topic)
    after(10)

    def sent_to(path):
        return [got.json["data"]["text"] for got in receiver.received if got.path == path]

    assert receiver.messages == ["recap", "reveal", "tier", "quest", "next\\_session", "away"]
    assert sent_to("/gm") == ["request", "review"]
    assert sent_to("/quests") == ["quest"]


def test_json_is_signed_as_a_standard_webhook(table, receiver, after):
    key = b64decode(add(table, receiver.plain)["secret"].removeprefix("whsec_"))
    entry = tell(table, "Zoë *won*")
    after(10)
    [got] = receiver.received
    message, timestamp = got.headers["webhook-id"], got.headers["webhook-timestamp"]
    digest = hmac.digest(key, f"{message}.{timestamp}.".encode() + got.body, "sha256")
    assert got.headers["webhook-signature"] == f"v1,{b64encode(digest).decode()}"
    assert int(timestamp) == pytest.approx(entry.at.timestamp() + 10, abs=1)
    told = {"id": message, "topic": "recap", "text": "Zoë *won*", "date": entry.date}
    assert got.json == {
        "type": "announcement.made",
        "timestamp": entry.at.isoformat(),
        "data": {"campaign": table.campaign.id, **told, "picture": None},
    }


def test_the_signature_is_the_one_that_the_specifications_libraries_expect():
    secret, message = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", "msg_p5jXN8AQM9LWM0D4loKWxJek"
    signed = signature(secret, message, "1614265330", b'{"test": 2432232314}')
    assert signed == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


def test_a_slip_that_is_undone_at_once_is_never_sent(table, receiver, after):
    hook, _ = add(table, receiver.discord), add(table, receiver.plain)
    slip = tell(table, "The Stranger is the prince")
    after(9)
    take_back(table, slip)
    after(60)
    assert receiver.received == []
    assert states(table, hook) == ["cancelled"]


def test_a_later_undo_deletes_each_discord_message_and_a_redo_sends_again(table, receiver, after):
    add(table, f"{receiver.discord}?thread_id=7")
    tell(table, "Kept")
    long = tell(table, "word " * 900)
    after(10)
    assert len(receiver.messages) == 4
    del receiver.channel["1002"]  # by hand, in Discord
    undone = take_back(table, long)
    after(0)
    assert receiver.messages == ["Kept"]
    again = redo(table.gm.actor, entry=undone.key)
    after(9)
    assert receiver.messages == ["Kept"]
    after(1)
    assert len(receiver.messages) == 4
    assert again.kind == "redo"
    take_back(table, long)
    after(0)
    assert receiver.messages == ["Kept"]
    assert all("thread_id=7" in got.path for got in receiver.received)


def test_a_later_undo_tells_a_json_webhook_which_message(table, receiver, after):
    add(table, receiver.plain)
    entry = tell(table, "The Stranger is the prince")
    after(10)
    take_back(table, entry)
    after(0)
    made, undone = receiver.received
    assert undone.json["type"] == "announcement.undone"
    assert undone.json["data"] == {"campaign": table.campaign.id, "id": made.headers["webhook-id"]}
    assert undone.headers["webhook-id"] != made.headers["webhook-id"]


@pytest.mark.parametrize("text", ["Short", "word " * 900], ids=["short", "long"])
def test_an_undo_during_the_send_deletes_what_got_through(
    table, receiver, after, monkeypatch, text
):
    add(table, receiver.discord)
    entry, call = tell(table, text), transport.call

    def overtaken(request):
        if not receiver.received:
            take_back(table, entry)
        return call(request)

    monkeypatch.setattr(transport, "call", overtaken)
    after(10)
    assert [got.method for got in receiver.received] == ["POST", "DELETE"]
    assert receiver.messages == []


def test_an_undo_between_retries_stops_them(table, receiver, after):
    hook = add(table, receiver.discord)
    receiver.replies = [status(500)]
    entry = tell(table, "A slip")
    after(10)
    take_back(table, entry)
    after(60)
    assert len(receiver.received) == 1
    assert "no message on Discord" in log_of(table, hook)[-1]["problem"]


def test_a_new_webhook_never_gets_the_past(table, receiver, after):
    tell(table, "Old")
    undone = take_back(table, tell(table, "Older than the webhook"))
    after(1)
    add(table, receiver.plain)
    redo(table.gm.actor, entry=undone.key)
    after(60)
    assert receiver.received == []


def test_nothing_is_queued_by_a_preview_or_by_an_action_that_is_rolled_back(table, receiver):
    add(table, receiver.plain)
    with CaptureQueriesContext(connection) as queries:
        tell(table, "Perhaps", actor=Actor.of(table.gm.seat, preview=True))
        table.add("individuals", "Nobody knows her")
    assert not [each for each in queries if "campaign_webhook" in each["sql"]]
    with suppress(ZeroDivisionError), transaction.atomic():
        tell(table, "Lost")
        assert Delivery.objects.count() == 1
        raise ZeroDivisionError
    assert Delivery.objects.count() == 0


def test_secret_actions_change_no_byte_and_no_time(table, receiver, after, monkeypatch):
    add(table, receiver.plain)
    add(table, receiver.discord)
    add(table, f"{receiver.origin}/gm", audience="gm")
    monkeypatch.setattr(Delivery._meta.get_field("key"), "get_default", lambda: "random")

    def history(in_secret):
        receiver.received.clear()
        with rolled_back():
            in_secret()
            tell(table, "The ferry sinks")
            in_secret()
            party = Delivery.objects.filter(webhook__audience="party")
            times = list(party.order_by("id").values_list("due_at", flat=True))
            Delivery.objects.update(due_at=Delivery.objects.first().at)
            after(0)
        return times, [got for got in receiver.received if got.path != "/gm"]

    def plot():
        table.add("secrets", subject=table.oda, text="She sank it.")
        table.change(table.mara, table.pike, points=650)
        tell(table, "Mara asks for a boat", topic=Topic.REQUEST)

    plain = history(lambda: None)
    assert len(plain[1]) == 2
    assert history(plot) == plain
