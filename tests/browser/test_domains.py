from playwright.sync_api import expect

from campaign.core.campaigns.models import Seat
from campaign.core.characters.queries import party
from campaign.world.sample.services import build_sample
from tests.chromium import PHONE, add, assert_accessible, go_ahead
from tests.table import Table, account
from worgav.tables.lost import every_table


def test_a_commander_jacks_in_claims_and_leaves_for_deep_space_on_a_phone(browse):
    table = Table(Seat.objects.get(campaign=build_sample(account("gail"), worgav=True)))
    gm = browse(table.gm, table.url("domains"))
    phone = browse(table.sit("Pia", party(table.campaign)[0].key), table.url("play-me"), PHONE)
    gm.get_by_role("link", name="Kestrel Company").click()

    phone.get_by_role("link", name="Codex tablet").click()
    expect(phone.get_by_text("3 of 7 foci")).to_be_visible()
    phone.get_by_label("Node 22, mirror").focus()
    for _ in range(5):
        phone.keyboard.press("Space")
        phone.keyboard.press("Tab")
    expect(phone.get_by_text("A Champion can focus on 7 nodes at most")).to_be_visible()
    phone.get_by_label("Node 22, mirror").click()
    expect(phone.get_by_text("−20 BM on every roll")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_role("button", name="Set the foci").click()

    phone.get_by_role("link", name="Claim The old pump house").click()
    phone.get_by_role("button", name="Claim").click()
    expect(gm.get_by_role("link", name="The old pump house", exact=True)).to_be_visible()

    phone.get_by_role("button", name="Set out").click()
    go_ahead(phone)
    expect(phone.get_by_text("the party must draw combat gear")).to_be_visible()
    phone.get_by_role("link", name="Draw on Halcyon Station").click()
    phone.get_by_label("Combat gear").fill("13")
    phone.get_by_role("button", name="Draw").click()
    expect(phone.get_by_text("has only 12 of combat gear")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_label("Combat gear").fill("4")
    phone.get_by_role("button", name="Draw").click()
    phone.get_by_role("button", name="Confirm life support").click()
    expect(phone.get_by_role("button", name="Confirm life support")).to_be_hidden()
    phone.get_by_role("button", name="Set out").click()
    go_ahead(phone)
    expect(gm.get_by_text("Bring them back alive")).to_be_visible()
    expect(phone.get_by_text("Bring them back alive")).to_be_hidden()
    phone.get_by_role("button", name="Open the orders").click()
    go_ahead(phone)
    expect(phone.get_by_text("Bring them back alive")).to_be_visible()
    assert_accessible(phone)
    assert_accessible(gm)

    add(gm, "Something that they find")
    holding = gm.get_by_label("Holding", exact=True)
    name = holding.locator("optgroup option").last.text_content()
    holding.select_option(label=name)
    assert_accessible(gm)
    gm.get_by_role("button", name="Tell them").click()
    expect(gm.locator("#toasts")).to_contain_text(name)


def test_no_list_or_lost_table_hides_a_column_on_a_phone(browse):
    table = Table(Seat.objects.get(campaign=build_sample(account("gail"), worgav=True)))
    lists = [table.url(slug) for slug in ("domains", "skill-pools", "directives", "threats")]
    lost = [table.url("lost-table", each.table.slug) for each in every_table(table.campaign)]
    phone = browse(table.gm, lists[0], PHONE)
    too_wide = "boxes => boxes.some(box => box.scrollWidth > box.clientWidth)"
    for path in lists + lost:
        phone.goto(path)
        assert not phone.locator("html, .scroll").evaluate_all(too_wide), path
