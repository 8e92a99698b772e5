"""The real command, from its first link to a restart."""

import signal

from playwright.sync_api import expect

from tests.chromium import PHONE, go_to, open_tab
from tests.people import make_account


def test_a_newcomer_records_a_favor_that_a_player_sees_and_a_crash_does_not_lose(tablekeep, window):
    gm = window(tablekeep.url)
    gm.goto(tablekeep.first_account_link)
    make_account(gm, "Gail")
    gm.get_by_label("Name").fill("The Long Winter")
    gm.get_by_label("The Codex").check()
    gm.get_by_role("button", name="Start").click()
    expect(gm.get_by_label("A character's name")).to_be_focused()
    gm.keyboard.type("Mara\n")
    gm.get_by_role("link", name="Invite a player for Mara").click()
    gm.get_by_role("button", name="Invite a player").click()

    phone = window(tablekeep.url, PHONE)
    phone.goto(gm.locator(".copy").inner_text())
    make_account(phone, "Pia")
    expect(phone.get_by_role("heading", name="Mara")).to_be_visible()

    def record(level):
        go_to(gm, "Table")
        gm.get_by_label("With", exact=True).fill("lam")
        gm.get_by_role("radio", name=level).check()
        gm.get_by_role("button", name="Record", exact=True).click()

    go_to(gm, "Table")
    gm.get_by_label("With", exact=True).fill("Lamplighters")
    gm.get_by_role("button", name="New Affiliation").click()
    gm.get_by_role("link", name="Neutral").click()
    gm.get_by_role("button", name="Tier and score").click()
    open_tab(phone, "World")
    known = phone.locator(".known > li", has_text="Lamplighters")
    expect(known).to_contain_text("0 / 6,500")

    record("Considerable")
    expect(known).to_contain_text("650 / 6,500")
    gm.locator(".toast").get_by_role("button", name="Undo").click()
    expect(phone.locator("main")).not_to_contain_text("650")
    record("Generous")
    expect(known).to_contain_text("1,625 / 6,500")

    key = (tablekeep.data / "secret_key").read_text()
    tablekeep.stop(signal.SIGKILL)
    assert "Traceback" not in tablekeep.output
    expect(phone.get_by_text("The server is not answering")).to_be_visible()
    tablekeep.start()
    assert "first account" not in tablekeep.output
    assert (tablekeep.data / "secret_key").read_text() == key
    expect(phone.get_by_text("The server is not answering")).to_be_hidden()
    phone.reload()
    expect(known).to_contain_text("1,625 / 6,500")
    go_to(gm, "History")
    expect(gm.locator(".undone")).to_contain_text("Considerable +650")
