from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore

from campaign.core.celery import app, repeat
from campaign.core.jobs import queue, services
from campaign.core.jobs.models import Job


@app.task
def heartbeat() -> None:
    services.record_heartbeat()


@app.task(name=queue.SWEEP)
def sweep() -> None:
    queue.run_due(Job.objects.all())


@app.task
def tidy() -> None:
    SessionStore.clear_expired()


repeat(heartbeat, every=services.PULSE)
repeat(sweep, every=services.PULSE)
repeat(tidy, every=timedelta(days=1))
