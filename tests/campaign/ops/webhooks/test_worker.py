"""With a real worker."""

import os
import signal
from time import monotonic

import pytest
from django.db import connection
from django.utils import timezone

from campaign.core.celery import app
from campaign.ops.webhooks.models import Delivery, Webhook
from campaign.ops.webhooks.outbox import SEND
from campaign.ops.webhooks.sending import CLAIM
from campaign.world.story.services import end_act
from tests.campaign.ops.webhooks.standin import TOKEN, hang, until
from tests.campaign.ops.webhooks.telling import add, states, take_back, tell
from tests.table import furnished


@pytest.fixture(autouse=True)
def _listed(receiver, monkeypatch):
    monkeypatch.setenv("TABLEKEEP_WEBHOOK_HOSTS", f"127.0.0.1:{receiver.server_port}")


def hurry():
    Delivery.objects.update(due_at=timezone.now())
    app.send_task(SEND)


def test_a_worker_killed_in_mid_send_loses_nothing(capfd, worker, receiver):
    table = furnished()
    hook = add(table, receiver.plain)
    receiver.replies = [hang]
    tell(table, "One", "Two")
    hurry()
    until(lambda: receiver.received)
    os.kill(worker.process.pid, signal.SIGKILL)
    worker.stop()
    worker.start()
    Webhook.objects.update(free_at=Webhook.objects.get().free_at - CLAIM)
    app.send_task(SEND)
    until(lambda: states(table, hook) == ["sent", "sent"])
    killed, repeat, _ = receiver.received
    assert (killed.headers["webhook-id"], killed.body) == (
        repeat.headers["webhook-id"],
        repeat.body,
    )
    assert TOKEN not in "".join(capfd.readouterr())


def test_hanging_receivers_hold_up_no_request_no_job_and_no_other_webhook(worker, receiver):
    table, hanging = furnished(), 9  # more than the worker's threads, or its connections
    for number in range(hanging):
        add(table, f"{receiver.origin}/{number}")
    receiver.replies = [hang] * hanging
    entry = tell(table, "One")
    hurry()
    until(lambda: len(receiver.received) == hanging)
    began = monotonic()
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_stat_activity WHERE state = 'idle in transaction'")
        assert cursor.fetchone() == (0,)

    take_back(table, entry)
    table.gm.api.post(f"webhooks/{add(table, receiver.discord)['id']}/test/")
    review = end_act(table.gm.actor).result["review"]
    until(lambda: table.gm.api.get(f"reviews/{review}/").json()["status"] == "draft")
    until(lambda: receiver.messages)
    assert monotonic() - began < 12
    assert len(receiver.received) == hanging + 1
