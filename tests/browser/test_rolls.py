from playwright.sync_api import expect

from campaign.core.campaigns.models import Seat
from campaign.core.characters.queries import party
from campaign.world.sample.services import build_sample
from tests.chromium import PHONE, assert_accessible, open_tab
from tests.table import Table, account


def test_a_player_rolls_and_fumbles_on_a_phone_while_the_gm_looks_on(browse):
    table = Table(Seat.objects.get(campaign=build_sample(account("gail"), worgav=True)))
    gm = browse(table.gm, table.url("table"))
    phone = browse(table.sit("Pia", party(table.campaign)[0].key), table.url("play-me"), PHONE)

    phone.get_by_role("link", name="Roll Field Awareness").click()
    phone.get_by_label("Factor").fill("2")
    expect(phone.get_by_text("Battle Metric 13 · Faith 6.50")).to_be_visible()
    phone.get_by_label("A foolish action").check()
    expect(phone.locator(".odds .outcome-fumble dd")).to_have_text("40%")
    phone.get_by_label("This action is foolish").check()
    phone.get_by_label("Your own dice").fill("p")
    phone.get_by_role("button", name="Roll").click()
    expect(phone.locator(".errorlist")).to_contain_text("P is rolled again")
    phone.get_by_label("Your own dice").fill("p 4")
    expect(phone.get_by_label("This action is foolish")).to_be_checked()
    assert_accessible(phone)
    phone.get_by_role("button", name="Roll").click()
    phone.get_by_label("Your own die").select_option("4")
    phone.get_by_role("button", name="Roll the Fumble Chain").click()
    expect(phone.get_by_text("Category 5 of the occult chain")).to_be_visible()
    assert_accessible(phone)

    expect(gm.get_by_text("Category 5: the GM decides what happens")).to_be_visible()
    assert_accessible(gm)
    gm.get_by_role("link", name="Vesna: Field Awareness").first.click()
    gm.get_by_label("What the fumble does").fill("The ridge looks back.")
    gm.get_by_role("button", name="Rule on the fumble").click()
    expect(phone.get_by_text("The ridge looks back.")).to_be_visible()

    phone.get_by_role("link", name="Back to the sheet").click()
    phone.get_by_role("link", name="must roll").click()
    phone.get_by_role("link", name="Roll it").click()
    expect(phone.get_by_text("keeping the difficulty hidden")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_label("Your own dice").fill("2")
    phone.get_by_role("button", name="Roll").click()
    phone.get_by_role("link", name="Back to the sheet").click()
    expect(phone.get_by_text("16 XP in this encounter")).to_be_visible()
    gm.get_by_role("link", name="Back to the Table").click()
    gm.get_by_role("button", name="Bank the XP").click()
    open_tab(phone, "Now")
    expect(phone.get_by_text("16 XP banked")).to_be_visible()
