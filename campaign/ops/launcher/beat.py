"""A worker that includes this module runs beat in a thread.

Celery's own `--beat` forks a process, which costs 90 MB and is not started again if it dies.
"""

import os
import traceback
from threading import Thread

from celery.beat import Service
from celery.signals import worker_ready

from campaign.core.celery import app


@worker_ready.connect
def start_beat(**_: object) -> None:
    Thread(target=beat, daemon=True).start()


def beat() -> None:
    try:
        Service(app, scheduler_cls=app.conf.beat_scheduler).start()
    except Exception:
        traceback.print_exc()
        os._exit(1)  # takes the worker along, so that the launcher starts both again
