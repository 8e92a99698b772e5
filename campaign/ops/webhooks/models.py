"""Webhooks and their outbox. Like API tokens, they are outside the journal and the export."""

from datetime import datetime
from urllib.parse import urlsplit

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.journal.models import REQUEST_KEY_LENGTH
from campaign.core.rows.keys import KEY_LENGTH, new_key
from campaign.core.rows.models import NAME_LENGTH
from campaign.world.announcements.models import Audience, Topic


class Format(models.TextChoices):
    DISCORD = "discord", "Discord"
    JSON = "json", "Signed JSON"


class Webhook(models.Model):
    """An address to send to. Whoever changes it or its deliveries locks this row first."""

    id = models.CharField(primary_key=True, max_length=KEY_LENGTH, default=new_key)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    # The GM who answers for it. It stops when they are a GM no longer.
    keeper = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Anybody who has a Discord address can post with it, so only `host` is ever shown.
    url = models.TextField()
    secret = models.TextField()
    format = models.CharField(max_length=10, choices=Format)
    audience = models.CharField(max_length=10, choices=Audience)
    topics = ArrayField(models.CharField(max_length=20, choices=Topic), blank=True)
    # Why it has stopped, or blank while it works.
    stopped = models.TextField(blank=True)
    # In the future while a worker is sending, or while the receiver has asked for a pause.
    free_at = models.DateTimeField(default=timezone.now)
    request_key = models.CharField(max_length=REQUEST_KEY_LENGTH, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name or self.host

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""


class Kind(models.TextChoices):
    ANNOUNCEMENT = "announcement"
    UNDO = "undo"
    TEST = "test"


class State(models.TextChoices):
    WAITING = "waiting"
    SENT = "sent"
    FAILED = "failed"
    CANCELLED = "cancelled", "Not sent"


class Delivery(models.Model):
    """One message for one webhook. It is kept, since an undo may come at any time."""

    # The receiver sees this and never `id`, whose gaps would show what others were sent.
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, db_index=True)
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    kind = models.CharField(max_length=20, choices=Kind)
    # The announcement's id, and a copy of it, since an undo deletes that row.
    announcement = models.TextField(blank=True, db_index=True)
    topic = models.CharField(max_length=20, choices=Topic, blank=True)
    text = models.TextField()
    picture = models.CharField(max_length=KEY_LENGTH, blank=True)
    at = models.DateTimeField(default=timezone.now)
    date = models.CharField(max_length=80, blank=True)
    undone = models.BooleanField(default=False)
    # For an undo, the delivery that it takes back.
    undoes = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+")

    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    due_at = models.DateTimeField(default=timezone.now)
    # Once this is true, the receiver may have it, whatever its answer was.
    begun = models.BooleanField(default=False)
    attempts = models.PositiveIntegerField(default=0)
    failures = models.PositiveIntegerField(default=0)
    # Always in our own words. A receiver's answer or a library's error may quote the address.
    problem = models.TextField(blank=True)
    # How many of its requests are done, and the ids of the Discord messages that they made.
    parts_sent = models.PositiveIntegerField(default=0)
    posted = ArrayField(models.TextField(), default=list)
    # Of the latest Test or Resend, so that a double tap counts once.
    request_key = models.CharField(max_length=REQUEST_KEY_LENGTH, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["webhook", "id"], name="delivery_log"),
            models.Index(
                fields=["webhook", "id"],
                condition=models.Q(state="waiting"),
                name="delivery_waiting",
            ),
        ]

    def __str__(self) -> str:
        return self.key

    @property
    def next_attempt(self) -> datetime:
        return max(self.due_at, self.webhook.free_at)

    @property
    def can_resend(self) -> bool:
        wanted = not self.topic or self.topic in self.webhook.topics
        return wanted and not self.undone and self.state in (State.SENT, State.FAILED)
