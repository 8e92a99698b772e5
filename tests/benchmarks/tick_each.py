"""For `ticks.py`: the same policy and write path, in one Celery task for each domain."""

from campaign.core.celery import app
from worgav.hibernation.queries import due
from worgav.hibernation.ticking import tick_due


@app.task(name="tick_one")
def tick_one(domain):
    tick_due([domain])


@app.task(name="tick_each")
def tick_each():
    with app.producer_or_acquire() as producer:
        for domain in due().values_list("id", flat=True):
            tick_one.apply_async([domain], producer=producer)
