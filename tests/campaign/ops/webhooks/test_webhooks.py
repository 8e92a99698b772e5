"""Adding, changing and removing webhooks, and keeping their addresses secret."""

from datetime import timedelta

import time_machine
from django.db import connection

from campaign.core.campaigns.models import Role
from campaign.core.journal.models import Entry
from campaign.ops.webhooks.models import Delivery, Webhook
from campaign.ops.webhooks.services import MOST_WEBHOOKS
from campaign.people.members.services import remove_member
from campaign.transfer.deleting.services import delete_campaign, purge
from campaign.transfer.exports.exporting import export
from tests.campaign.ops.webhooks.standin import TOKEN
from tests.campaign.ops.webhooks.telling import add, log_of, states, take_back, tell
from tests.exports import content
from tests.table import Table, refused


def test_a_discord_address_is_recognised_and_each_audience_has_its_own_topics(table):
    hook = add(table, " https://Discord.com/api/webhooks/1/a-b_c ")
    assert (hook["format"], hook["audience"], hook["host"]) == ("discord", "party", "discord.com")
    other = add(table, "https://hooks.invalid/in", audience="gm")
    assert (other["format"], other["topics"]) == ("json", ["request", "review"])
    assert refused(table.gm.api.patch(f"webhooks/{hook['id']}/", topics=["request"])) == "topics"
    assert [row["id"] for row in table.gm.api.rows("webhooks/")] == [hook["id"], other["id"]]


def test_the_address_and_the_secret_are_never_shown_again(table, receiver, after):
    entries = Entry.objects.count()
    hook = add(table, receiver.plain)
    assert TOKEN not in str(hook)
    assert Entry.objects.count() == entries
    tell(table, "One")
    after(10)
    one = f"webhooks/{hook['id']}/"
    answers = [table.gm.api.get(path) for path in ("webhooks/", one, f"{one}deliveries/")]
    answers += [table.gm.api.patch(one, name="Bot"), table.gm.api.post(f"{one}test/")]
    answers += map(table.gm.web.get, [table.url("webhooks"), table.url("webhook", hook["id"])])
    assert all(answer.status_code < 300 for answer in answers)
    everything = str([answer.text for answer in answers]) + str(content(export(table.campaign)))
    assert TOKEN not in everything
    assert hook["secret"] not in everything


def test_a_repeated_request_counts_once(table, receiver, after):
    once = {"Idempotency-Key": "once"}
    hook = add(table, receiver.plain, headers=once)
    assert add(table, receiver.plain, headers=once) == hook
    assert table.gm.api.post("webhooks/", once, url=receiver.discord).status_code == 409
    for _ in range(2):
        sent = table.gm.api.post(f"webhooks/{hook['id']}/test/", once).json()["id"]
        after(0)
    for _ in range(2):
        table.gm.api.post(
            f"webhooks/{hook['id']}/deliveries/{sent}/resend/", {"Idempotency-Key": "twice"}
        )
        after(0)
    assert [got.headers["webhook-id"] for got in receiver.received] == [sent, sent]


def test_an_undo_deletes_resent_copies_too_and_then_nothing_resends_it(table, receiver, after):
    hook, entry = add(table, receiver.discord), tell(table, "A slip")
    after(10)
    resend = f"webhooks/{hook['id']}/deliveries/{log_of(table, hook)[0]['id']}/resend/"
    table.gm.api.post(resend)
    after(0)
    assert receiver.messages == ["A slip"] * 2
    take_back(table, entry)
    assert table.gm.api.post(resend).status_code == 409
    after(0)
    assert receiver.messages == []


def test_a_change_applies_to_what_is_waiting(table, receiver, after):
    hook = add(table, receiver.plain)
    tell(table, "A recap")
    tell(table, "A quest", topic="quest")
    table.gm.api.patch(f"webhooks/{hook['id']}/", topics=["quest"], url=f"{receiver.origin}/new")
    after(10)
    assert [(got.path, got.json["data"]["text"]) for got in receiver.received] == [
        ("/new", "A quest")
    ]


def test_a_removed_webhook_sends_nothing_more(table, receiver, after):
    one = f"webhooks/{add(table, receiver.plain)['id']}/"
    tell(table, "One")
    assert Table().gm.api.delete(one).status_code == 404
    assert table.player.api.delete(one).status_code == 404
    assert table.gm.api.delete(one).status_code == 204
    after(10)
    assert receiver.received == []


def test_it_stops_when_the_gm_who_added_it_is_removed(table, receiver, after):
    cole = table.sit("Cole", role=Role.GM)
    hook = cole.api.post("webhooks/", url=receiver.plain).json()
    remove_member(table.gm.actor, key=cole.seat.key)
    tell(table, "One")
    after(10)
    assert receiver.received == []
    table.gm.api.post(f"webhooks/{hook['id']}/test/")
    after(0)
    assert states(table, hook) == ["failed", "sent"]


def test_a_deleted_campaign_sends_nothing_and_takes_its_webhooks_along(table, receiver, after):
    add(table, receiver.plain)
    entry = tell(table, "One")
    after(10)
    take_back(table, entry)
    delete_campaign(table.gm.seat, name=table.campaign.name)
    after(10)
    assert len(receiver.received) == 1
    with time_machine.travel(timedelta(days=31)):
        purge()
    connection.check_constraints()
    assert Webhook.objects.count() == Delivery.objects.count() == 0


def test_there_is_a_limit(table):
    for number in range(MOST_WEBHOOKS):
        add(table, f"https://hooks.invalid/{number}")
    assert "at most 10" in table.gm.api.post("webhooks/", url="https://hooks.invalid/").text
