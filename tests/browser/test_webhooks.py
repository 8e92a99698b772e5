import re

import pytest
from playwright.sync_api import expect

from tests.campaign.ops.webhooks.standin import TOKEN, StandIn, status, until
from tests.campaign.ops.webhooks.telling import take_back, tell
from tests.chromium import assert_accessible, go_ahead, go_to
from tests.table import furnished


@pytest.fixture(autouse=True)
def receiver(settings, monkeypatch):
    with StandIn() as standin:
        settings.WEBHOOK_HOSTS = [f"127.0.0.1:{standin.server_port}"]
        monkeypatch.setenv("TABLEKEEP_WEBHOOK_HOSTS", *settings.WEBHOOK_HOSTS)
        yield standin


def test_a_gm_connects_discord_and_mends_it_when_it_stops(browse, worker, receiver):
    table = furnished()
    page = browse(table.gm, table.url("table"))
    go_to(page, "Settings", "Webhooks")
    page.get_by_label("Address").fill("https://192.168.1.4/in")
    page.get_by_role("button", name="Add the webhook").click()
    expect(page.get_by_text("on a private network")).to_be_visible()
    page.get_by_label("Address").fill(receiver.discord)
    page.get_by_role("button", name="Add the webhook").dblclick()
    page.get_by_role("button", name="Test").dblclick()
    log = page.locator(".deliveries > li")
    expect(log).to_have_text([re.compile("This is a test.*Sent", re.DOTALL)], timeout=60_000)

    page.get_by_label("Quests").uncheck()
    page.get_by_label("Name").fill("#the-salt-road")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", name="#the-salt-road")).to_be_visible()
    receiver.replies = [status(404)]
    tell(table, "A quest", topic="quest")
    take_back(table, tell(table, "A slip"))
    tell(table, "The ferry sank with @everyone aboard.")
    expect(page.get_by_text("This webhook has stopped")).to_be_visible(timeout=30_000)
    assert_accessible(page)

    phone = browse(table.gm, table.url("table"), {"width": 360, "height": 720})
    phone.get_by_role("link", name="The webhook #the-salt-road has stopped").click()
    phone.get_by_role("button", name="Resend The ferry").dblclick()
    until(lambda: len(receiver.messages) == 2)
    assert receiver.messages[1] == "The ferry sank with \\@everyone aboard."
    expect(page.get_by_text("This webhook has stopped")).to_be_hidden()
    assert_accessible(phone)
    assert TOKEN not in page.content() + page.evaluate("JSON.stringify(localStorage)")


def test_a_json_webhooks_secret_is_shown_once(browse, receiver):
    table = furnished()
    page = browse(table.gm, table.url("webhooks"), {"width": 360, "height": 720})
    page.get_by_label("Address").fill(receiver.plain)
    page.get_by_label("The GMs").check()
    page.get_by_role("button", name="Add the webhook").dblclick()
    expect(page.get_by_text("whsec_")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="127.0.0.1").first.click()
    expect(page.get_by_label("Finished reviews")).to_be_checked()
    page.go_back()
    expect(page.get_by_text("for the GMs alone")).to_be_visible()
    expect(page.get_by_text("whsec_")).to_have_count(0)
    page.get_by_role("link", name="127.0.0.1").click()
    page.get_by_role("button", name="Remove").click()
    go_ahead(page)
    expect(page.get_by_text("Removed the webhook")).to_be_visible()
    assert table.gm.api.rows("webhooks/") == []
