"""Announcing something, and doing the worker's part, for the tests of webhooks."""

from django.utils import timezone

from campaign.core.journal.actions import Action
from campaign.core.journal.services import undo
from campaign.ops.webhooks.models import Webhook
from campaign.ops.webhooks.sending import send_next
from campaign.world.announcements.announcing import announce
from campaign.world.announcements.models import Topic


def _tell(work, *, texts, topic, picture):
    for text in texts:
        announce(work, Topic(topic), text, picture)


# Not registered, or the promises would want a move for it.
TELL = Action(_tell, "test.tell", "Told", game=None, for_players=False, undoable=True)


def tell(table, *texts, topic=Topic.RECAP, picture="", actor=None):
    return TELL(actor or table.gm.actor, texts=texts, topic=topic, picture=picture)


def take_back(table, entry):
    return undo(table.gm.actor, entry=entry.key)


def add(table, url, **more):
    made = table.gm.api.post("webhooks/", url=url, **more)
    assert made.status_code == 201, made.json()
    return made.json()


def log_of(table, webhook):
    """Oldest first."""
    return table.gm.api.rows(f"webhooks/{webhook['id']}/deliveries/")[::-1]


def states(table, webhook):
    return [row["state"] for row in log_of(table, webhook)]


def send_what_is_due():
    for key in Webhook.objects.values_list("id", flat=True):
        while (due_at := send_next(key)) and due_at <= timezone.now():
            pass
