"""The GM puts right what was typed, and pays for a mission, while a player watches."""

import pytest
from playwright.sync_api import expect

from campaign.core.campaigns.models import Seat
from campaign.core.characters.queries import party
from campaign.world.sample.services import build_sample
from tests.chromium import PHONE, assert_accessible
from tests.table import Table, account
from tests.worgav.conftest import enlisted
from tests.worgav.hibernation.outpost import garrisoned, raid
from tests.worgav.lives import Life
from worgav.encounters.models import Unit


@pytest.fixture
def kestrel(live_server):
    table = Table(Seat.objects.get(campaign=build_sample(account("gail"), worgav=True)))
    table.pia = table.sit("Pia", party(table.campaign)[0].key)
    return table


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def save(page):
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()


def test_a_fight_its_units_and_its_hazards_are_renamed(browse, kestrel):
    gm = browse(kestrel.gm, kestrel.url("encounters"))
    field = browse(kestrel.pia, kestrel.url("play"), PHONE).locator(".fight")
    follow(gm, "Drone ambush at the landing pad")
    follow(gm, "Edit the encounter")
    gm.get_by_label("Title for the players").fill("Touchdown")
    save(gm)
    expect(field).to_contain_text("Touchdown")

    follow(gm, "Raider 1")
    gm.get_by_label("Players call it").fill("Tall man")
    gm.get_by_label("Damage ×").fill("3")
    save(gm)
    expect(field).to_contain_text("Tall man")
    expect(field).not_to_contain_text("Raider 1")
    expect(gm.get_by_text("Really Raider 1")).to_be_visible()
    follow(gm, "Tall man")
    gm.get_by_label("Damage ×").clear()
    save(gm)

    follow(gm, "The dust wall")
    gm.get_by_label("Name").fill("The storm")
    save(gm)
    expect(field).to_contain_text("The storm")
    assert Unit.objects.get(known_as="Tall man").scale is None
    assert_accessible(gm)


def test_a_mission_is_corrected_ended_paid_for_and_read_again(browse, kestrel):
    gm = browse(kestrel.gm, kestrel.url("domains"))
    phone = browse(kestrel.pia, kestrel.url("play-me"), PHONE)
    follow(gm, "Kestrel Company")
    follow(phone, "The silent beacon")
    follow(gm, "Assign a mission")
    gm.get_by_label("Name").fill("Fetch wtaer")
    gm.get_by_label("Reward in credits").fill("1,200")
    gm.get_by_role("button", name="Assign").click()
    follow(gm, "Edit Fetch wtaer")
    gm.get_by_label("Name").fill("Fetch water")
    gm.get_by_label("Briefing").fill("The well is dry.")
    save(gm)
    expect(phone.get_by_text("1,200 Cr each")).to_be_visible()
    gm.get_by_role("button", name="Set out Fetch water").click()
    gm.get_by_role("button", name="Accomplished Fetch water").click()

    gm.get_by_role("link", name="Pay a reward").click()
    gm.get_by_label("Reward in XP").fill("30")
    expect(gm.locator(".preview")).to_contain_text("Lio gets 1,200 Cr and 30 XP")
    assert_accessible(gm)
    gm.get_by_role("button", name="Pay the reward").click()
    expect(gm.locator("#toasts")).to_contain_text("each to Vesna and Lio")
    follow(phone, "All ended missions")
    expect(phone.get_by_text("The well is dry.")).to_be_visible()
    expect(phone.get_by_text("1,200 Cr and 30 XP each. Paid.")).to_be_visible()
    assert_accessible(phone)


def test_a_raid_that_waits_is_left_to_the_ai(browse, table):
    outpost = garrisoned(enlisted(table))
    outpost.player.web.get(outpost.url("play"))
    raid(outpost)
    outpost.player.api.post("presence/away/", away=True)
    gm = browse(outpost.gm, outpost.url("hibernation"))
    expect(gm.get_by_text("Waits for you")).to_be_visible()
    gm.get_by_role("button", name="Let the AI answer it").click()
    expect(gm.get_by_text("Waits for you")).to_be_hidden()


def test_an_item_is_corrected(browse, table):
    Life(table).gm_does("gear", name="Rpoe", price=0)
    gm = browse(table.gm, table.url("gear", table.mara))
    follow(gm, "Correct Rpoe")
    gm.get_by_label("What").fill("Rope")
    save(gm)
    expect(gm.get_by_role("link", name="Correct Rope")).to_be_visible()
