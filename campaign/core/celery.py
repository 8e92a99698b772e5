"""The Celery app. Each feature declares its tasks, and how often they run, in its `tasks`."""

from datetime import timedelta
from typing import Any

from celery import Celery, Task
from celery.signals import worker_init

from campaign.core.database.base import limit_lock_waits

app = Celery("tablekeep")
app.config_from_object("django.conf:settings", namespace="CELERY")


def repeat(task: Task[[], Any], every: timedelta) -> None:
    """Have beat send `task` as it starts and at this interval after, whenever it last ran."""
    app.conf.beat_schedule[task.name] = {"task": task.name, "schedule": every}


@worker_init.connect
def _give_up_on_locks(**_: object) -> None:
    """Or the jobs of one locked campaign could take up all of a worker's threads."""
    limit_lock_waits()
