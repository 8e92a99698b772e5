import pytest
from playwright.sync_api import expect

from campaign.people.accounts.services import create_account, first_account_path
from tests.chromium import PHONE, assert_accessible
from tests.people import PASSWORD, make_account

pytestmark = pytest.mark.django_db(transaction=True)


def test_from_the_first_link_to_a_player_at_the_table_and_out_again(live_server, window):
    gm = window(live_server.url)
    gm.goto(first_account_path())
    make_account(gm, "Gail")
    expect(gm.get_by_role("heading", name="Your campaigns")).to_be_visible()
    assert_accessible(gm)
    gm.get_by_role("button", name="Open the sample campaign").click()
    gm.get_by_role("link", name="Invite players for").click()
    gm.get_by_role("button", name="Invite a player").first.click()
    expect(gm.locator("svg.qr")).to_be_visible()

    phone = window(live_server.url, PHONE)
    phone.goto(gm.locator(".copy").inner_text())
    character = phone.locator(".lead strong").inner_text()
    make_account(phone, "Pia")
    expect(phone.get_by_role("heading", name=character)).to_be_visible()
    expect(gm.get_by_text("Pia has used this invite")).to_be_visible()

    gm.get_by_role("link", name="Back to the members").click()
    gm.get_by_role("link", name="Remove Pia").click()
    gm.get_by_role("button", name="Remove Pia").click()
    expect(phone.get_by_role("heading", name="There is no such page")).to_be_visible()
    expect(phone.get_by_text("you have left or been removed")).to_be_visible()
    assert_accessible(phone)


def test_a_token_from_the_account_page_works_in_the_docs_with_no_internet(table, browse):
    page = browse(table.gm, "/account/")
    origin, asked = page.url.removesuffix("/account/"), []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_label("Name").fill("Docs")
    page.get_by_role("button", name="Make the token").dblclick()
    secret = page.locator(".copy").inner_text()
    assert_accessible(page)
    assert table.gm.user.tokens.count() == 1

    page.get_by_role("link", name="API's docs").click()
    page.get_by_role("button", name="Authorize").first.click()
    page.locator(".modal-ux input").fill(secret)
    page.locator(".modal-ux button.authorize").click()
    page.locator(".modal-ux .btn-done").click()
    call = page.locator("#operations-campaigns-campaigns_list")
    call.locator(".opblock-summary-control").click()
    call.get_by_role("button", name="Try it out").click()
    call.get_by_role("button", name="Execute").click()
    expect(call.locator(".live-responses-table")).to_contain_text("The Salt Road")
    assert [url for url in asked if not url.startswith((origin, "data:"))] == []


def test_a_members_invite_and_a_lockout_are_accessible(table, browse, window, live_server):
    made = table.gm.api.post("invites/", character=table.add("characters", "Ilse")).json()
    assert_accessible(browse(table.player, f"/join/{made['code']}/", PHONE))

    create_account("Ivo", PASSWORD)
    page = window(live_server.url, PHONE)
    page.goto("/")
    page.get_by_label("Account name").fill("ivo")
    for _ in range(5):
        page.get_by_label("Password").fill("a wrong guess")
        with page.expect_navigation():
            page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_text("5 minutes")).to_be_visible()
    assert_accessible(page)
