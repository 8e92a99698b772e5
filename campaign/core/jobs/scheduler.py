"""A scheduler for Celery beat. The default one stops if the system clock is set back."""

from contextlib import suppress
from functools import cached_property
from time import monotonic
from typing import Any, cast

from celery.beat import Scheduler
from celery.schedules import schedule

# Beat sends nothing while this many messages wait, as they do when the worker is down. Expiring
# them instead would need the two clocks to agree.
LONGEST_BACKLOG = 50
SECONDS_BETWEEN_LOOKS = 5


class MonotonicScheduler(Scheduler):
    """Sends each task once at start-up, and then at the task's interval."""

    @cached_property
    def due_at(self) -> dict[str, float]:
        return dict.fromkeys(self.schedule, monotonic())

    def setup_schedule(self) -> None:
        self.merge_inplace(self.app.conf.beat_schedule)

    def tick(self, *_: Any, **__: Any) -> float:
        """Send what is due, and return the seconds to sleep."""
        if self.backlog() >= LONGEST_BACKLOG:
            return SECONDS_BETWEEN_LOOKS
        for name, entry in self.schedule.items():
            if self.due_at[name] <= monotonic():
                self.apply_entry(entry, producer=self.producer)
                self.due_at[name] = monotonic() + cast(schedule, entry.schedule).seconds
        return max(min(self.due_at.values()) - monotonic(), 0)

    def backlog(self) -> int:
        with suppress(Exception):  # sending will fail too, and the log then says why
            queue = self.app.conf.task_default_queue
            channel: Any = self.producer.channel
            return int(channel.queue_declare(queue).message_count)
        return 0
