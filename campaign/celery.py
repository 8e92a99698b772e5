"""The Celery app. Each feature declares its tasks, and how often they run, in its `tasks`."""

from datetime import UTC, datetime, timedelta
from typing import Any

from celery import Celery, Task

app = Celery("tablekeep")
app.config_from_object("django.conf:settings", namespace="CELERY")


def repeat(task: Task[[], Any], every: timedelta) -> None:
    """Have beat send `task` as it starts and at this interval after, whenever it last ran."""
    app.conf.beat_schedule[task.name] = {
        "task": task.name,
        "schedule": every,
        "last_run_at": datetime.fromtimestamp(0, UTC),
        # By then the next one is on its way, so a worker that was down finds no backlog.
        "options": {"expires": every.total_seconds()},
    }
