from campaign.core.celery import app, repeat
from campaign.core.jobs.services import PULSE
from worgav.hibernation import ticking


@app.task
def tick_domains() -> None:
    ticking.sweep()


repeat(tick_domains, every=PULSE)
