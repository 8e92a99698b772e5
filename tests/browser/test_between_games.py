"""A GM and two phones play a scene, and Discord gets just what the whole party knows."""

import pytest
from playwright.sync_api import expect

from tests.campaign.ops.webhooks.standin import StandIn, until
from tests.campaign.world.notes.writers import show
from tests.campaign.world.showing.props import picture_of
from tests.chromium import go_to, open_tab
from tests.table import furnished

NARROW = {"width": 360, "height": 720}
SECRET = "He sank the ferry."


@pytest.fixture(autouse=True)
def discord(settings, monkeypatch):
    with StandIn() as standin:
        settings.WEBHOOK_HOSTS = [f"127.0.0.1:{standin.server_port}"]
        monkeypatch.setenv("TABLEKEEP_WEBHOOK_HOSTS", *settings.WEBHOOK_HOSTS)
        yield standin


def pass_on(page, whom):
    page.get_by_role("link", name="Tell somebody about this").click()
    page.get_by_label(f"A secret: {SECRET}").check()
    page.get_by_label(whom).check()
    page.get_by_role("button", name="Tell them").click()
    expect(page.get_by_text(f"You told {whom}.")).to_be_visible()


def test_discord_gets_what_the_whole_party_knows_and_no_more(browse, worker, discord):
    table = furnished()
    duke = table.add("individuals", "Duke Orsino", known_as="The Stranger")
    picture_of(table, duke, caption="The torn letter", main=False)
    passed, kept = (table.add("secrets", subject=duke, text=text) for text in (SECRET, "He limps."))
    table.gm.api.post("webhooks/", url=discord.discord)
    gm = browse(table.gm, table.url("individuals-show", duke))
    hers, his = (browse(p, table.url("play"), NARROW) for p in (table.player, table.other_player))

    gm.get_by_role("button", name="Show now The torn letter").dblclick()
    for phone in (hers, his):
        expect(phone.get_by_role("heading", name="The torn letter")).to_be_visible()
        expect(phone.get_by_text("All is quiet")).to_be_hidden()

    for secret in (passed, kept):
        show(table, secret, table.mara)
    hers.get_by_role("link", name="You have learned something new").click()
    expect(hers.get_by_text("On show: The torn letter")).to_be_visible()
    hers.get_by_role("link", name="The Stranger").click()
    pass_on(hers, "Dov")
    expect(his.get_by_text("Mara told you a secret about The Stranger.")).to_be_visible()
    pass_on(hers, "The party")

    open_tab(hers, "Me")
    hers.get_by_role("link", name="Ask the GM").click()
    hers.get_by_role("link", name="Give a gift").click()
    hers.get_by_label("To whom").select_option(label="The Stranger")
    hers.get_by_label("The gift").fill("A flask")
    hers.get_by_role("button", name="Send").click()
    expect(hers.get_by_text("You asked the GM: A gift for The Stranger")).to_be_visible()
    go_to(gm, "Sessions", "Requests")
    gm.get_by_role("link", name="Approve").click()
    expect(gm.get_by_text("will learn something")).to_be_attached()
    gm.get_by_role("button", name="Approve and record").click()
    expect(hers.locator(".request-answer")).to_have_text("Approved")

    gm.goto(table.url("table"))
    gm.get_by_role("button", name="Open session").click()
    gm.get_by_role("button", name="Close session").click()
    gm.get_by_label("Title", exact=True).fill("Fog")
    gm.get_by_label("Recap, for the players").fill("We met.\n\n## Clues\n\nA *torn* letter.")
    gm.get_by_label("Share the title and recap").check()
    gm.get_by_role("button", name="Save", exact=True).click()
    recap = "Recap of session 1: Fog\nWe met.\n\nClues\nA torn letter."
    open_tab(his, "Story")
    line = his.locator("#block-party_feed li", has_text="Recap")
    assert line.inner_text().startswith(recap)

    until(lambda: recap in discord.messages)
    assert [(each.json["content"], "files[0]" in each.parts) for each in discord.received] == [
        ("A picture (The Stranger): The torn letter", True),
        (f"A secret about The Stranger: {SECRET}", False),
        (recap, False),
    ]
