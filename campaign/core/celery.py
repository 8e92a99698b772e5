"""The Celery app. Each feature declares its tasks, and how often they run, in its `tasks`."""

from datetime import timedelta
from typing import Any

from celery import Celery, Task
from celery.signals import worker_init

from campaign.core.database.base import limit_lock_waits

app = Celery("tablekeep")
app.config_from_object("django.conf:settings", namespace="CELERY")


def repeat(task: Task[[], Any], every: timedelta) -> None:
    """Have Celery beat send `task` once at start-up, and then at this interval."""
    app.conf.beat_schedule[task.name] = {"task": task.name, "schedule": every}


@worker_init.connect
def _give_up_on_locks(**_: object) -> None:
    """Without a time limit, jobs that wait for one locked campaign could block every thread."""
    limit_lock_waits()
