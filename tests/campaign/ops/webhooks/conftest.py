import pytest
import time_machine
from django.utils import timezone

from tests.campaign.ops.webhooks.standin import StandIn
from tests.campaign.ops.webhooks.telling import send_what_is_due


@pytest.fixture
def receiver(settings):
    with StandIn() as standin:
        settings.WEBHOOK_HOSTS = [f"127.0.0.1:{standin.server_port}"]
        yield standin


@pytest.fixture
def after():
    """Stops the clock. Calling it lets some seconds pass, and sends what is then due."""
    with time_machine.travel(timezone.now(), tick=False) as clock:

        def let_pass(seconds):
            clock.shift(seconds)
            send_what_is_due()

        yield let_pass
