from playwright.sync_api import expect

from campaign.core.campaigns.models import Seat
from campaign.core.characters.queries import party
from campaign.world.sample.services import build_sample
from tests.chromium import PHONE, assert_accessible, open_tab
from tests.table import Table, account


def test_a_player_weighs_orders_steps_away_and_comes_back_to_a_raid(browse):
    table = Table(Seat.objects.get(campaign=build_sample(account("gail"), worgav=True)))
    phone = browse(table.sit("Raf", party(table.campaign)[1].key), table.url("play"), PHONE)
    expect(phone.get_by_text("fell back in good order to The wrecked freighter")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_role("button", name="Got it").click()
    expect(phone.get_by_text("While you were away")).to_be_hidden()

    open_tab(phone, "Me")
    phone.get_by_role("link", name="Forecast").click()
    phone.get_by_label("Fortify").check()
    expect(phone.get_by_role("row", name="Orders to try")).to_contain_text("Fortify")
    assert_accessible(phone)
    phone.get_by_role("button", name="Give the tried orders").click()
    expect(phone.get_by_text("Given by Okoro")).to_be_visible()
    open_tab(phone, "Me")
    phone.get_by_role("button", name="Step away").click()
    expect(phone.get_by_text("Relay Nine is hibernating")).to_be_visible()

    gm = browse(table.gm, table.url("hibernation"))
    gm.get_by_role("link", name="Declare a raid").click()
    gm.get_by_label("Domain").select_option(label="Relay Nine")
    gm.get_by_label("Enemy").fill("dust pirates")
    assert_accessible(gm)
    gm.get_by_role("button", name="Declare it").click()
    gm.get_by_role("button", name="Tick now Relay Nine").click()
    expect(gm.get_by_role("link", name="5 ticks")).to_be_visible()
    assert_accessible(gm)
    gm.set_viewport_size(PHONE)
    gm.get_by_role("link", name="5 ticks").click()
    expect(gm.get_by_text("Ticks 1 to 2 were quiet")).to_be_visible()
    assert_accessible(gm)

    phone.get_by_role("button", name="I am back").click()
    expect(phone.get_by_text("Relay Nine is awake")).to_be_visible()
    open_tab(phone, "Now")
    expect(phone.get_by_text("The wrecked freighter was attacked")).to_be_visible()
