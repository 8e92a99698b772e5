"""Tells every web process that a campaign has changed. Each then works out whom that concerns."""

from django.db import connection

CHANNEL = "tablekeep"
EVERY_CAMPAIGN = ""


def notify(campaign_id: str) -> None:
    """PostgreSQL delivers it when this transaction commits, and never if it rolls back."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, campaign_id])
