from datetime import timedelta

from campaign.core.celery import app, repeat
from campaign.transfer.deleting import services


@app.task
def purge_deleted() -> None:
    services.purge()


repeat(purge_deleted, every=timedelta(days=1))
