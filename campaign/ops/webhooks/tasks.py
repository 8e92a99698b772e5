"""Each webhook with something to send gets a thread of its own, for as long as it has.

The task only starts those threads. If it called the receivers itself, four slow ones would fill
the worker's pool, and hold up every tick, review and other webhook.
"""

import logging
import time
from datetime import timedelta
from threading import Lock, Thread

from django.utils import timezone

from campaign.core.celery import app, repeat
from campaign.core.jobs.services import PULSE
from campaign.ops.webhooks import outbox, sending
from campaign.ops.webhooks.models import Delivery

log = logging.getLogger(__name__)

MOST_THREADS = 200
# A thread starts this early, so that a message leaves on time however busy the worker then is.
SOON = outbox.WAIT + timedelta(seconds=1)

_sending: set[str] = set()
_starting = Lock()


@app.task(name=outbox.SEND)
def send_webhooks() -> None:
    heads = sending.in_order(Delivery.objects.filter(webhook__campaign__deleted_at=None))
    times = heads.distinct("webhook_id").values_list("webhook_id", "due_at", "webhook__free_at")
    # The longest wait first, in case there are too few threads for all.
    for due_at, webhook_id in sorted((max(due, free), each) for each, due, free in times):
        with _starting:
            has_room = len(_sending) < MOST_THREADS and webhook_id not in _sending
            if has_room and due_at <= timezone.now() + SOON:
                Thread(target=_send_all, args=[webhook_id], name="webhook", daemon=True).start()
                _sending.add(webhook_id)


def _send_all(webhook_id: str) -> None:
    try:
        while (due_at := sending.send_next(webhook_id)) and due_at <= timezone.now() + SOON:
            # A second at most, since a test may come meanwhile.
            time.sleep(min(max((due_at - timezone.now()).total_seconds(), 0), 1))
    except Exception:
        log.exception("The webhook %s could not send, and will try again.", webhook_id)
    finally:
        with _starting:
            _sending.discard(webhook_id)


repeat(send_webhooks, every=PULSE)
