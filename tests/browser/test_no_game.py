"""A campaign that is only a wiki."""

from playwright.sync_api import expect

from campaign.people.campaigns.services import edit_campaign
from tests.chromium import PHONE, assert_accessible, go_to
from tests.table import Table


def test_the_empty_table_leads_to_a_first_page_and_its_reveal(table, browse):
    table = Table()
    edit_campaign(table.gm.actor, games=[])
    page = browse(table.gm, table.url("table"))
    assert_accessible(page)
    for link, name in (("New character", "Wren"), ("New Individual", "Dr Quill")):
        page.get_by_role("link", name=link).click()
        page.get_by_label("Name", exact=True).fill(name)
        page.get_by_role("button", name="Add", exact=True).click()
        expect(page.locator("#toasts")).to_contain_text(name)
    go_to(page, "Table")
    page.get_by_role("link", name="Reveal Dr Quill").click()
    page.get_by_role("dialog").get_by_role("button", name="Reveal", exact=True).click()
    expect(page.get_by_role("region", name="Your world")).to_contain_text("known by Wren")
    page.set_viewport_size(PHONE)
    assert_accessible(page)


def test_a_form_leaves_out_the_codexs_fields_and_keeps_what_they_held(table, browse):
    table.edit("affiliations", table.ferrymen, praise_effect="Free passage.")
    page = browse(table.gm, table.url("affiliations-edit", table.ferrymen))
    expect(page.get_by_text("How they react")).to_be_visible()
    edit_campaign(table.gm.actor, games=[])
    page.reload()
    expect(page.get_by_text("How they react")).to_have_count(0)
    page.get_by_label("Name", exact=True).fill("Boatmen")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Boatmen")
    saved = table.gm.api.get(f"affiliations/{table.ferrymen}/").json()
    assert saved["praise_effect"] == "Free passage."
