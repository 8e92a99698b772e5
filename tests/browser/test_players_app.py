"""A player's evening in the app, on a phone."""

from playwright.sync_api import expect

from campaign.world.plans.queries import next_plan
from campaign.world.plans.services import edit_plan
from tests.campaign.world.plans.test_plans import plan
from tests.chromium import PHONE, assert_accessible, open_tab


def test_news_a_fight_and_a_handout_reach_a_player_with_two_characters(table, browse):
    wren = table.add("characters", "Wren", player=table.player.seat.key)
    table.track(wren, table.ferrymen, "score")
    plan(table, "Ambush")
    key = next_plan(table.campaign).key
    edit_plan(table.gm.actor, plan=key, starts_at="2099-03-06T19:00+00:00")
    phone = browse(table.player, "/", PHONE, timezone_id="Asia/Tokyo", locale="en-GB")
    with phone.expect_response("**/looked/"):
        phone.goto(table.url("play"))
    expect(phone.locator(".next-session")).to_contain_text("Saturday 7 March at 04:00")
    characters = phone.get_by_role("navigation", name="Your characters")
    world = phone.locator(".app-bar").get_by_role("link", name="World")

    characters.get_by_role("link", name="Wren").dblclick()
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Wren")
    open_tab(phone, "Me")
    phone.reload()
    expect(phone.get_by_role("heading", name="Wren", exact=True)).to_be_visible()
    expect(world).not_to_contain_text("something new")

    table.change(wren, table.ferrymen, points=650)
    expect(world).to_contain_text("something new")
    assert_accessible(phone)
    with phone.expect_response("**/looked/"):
        open_tab(phone, "World")
    expect(phone.locator(".known > li", has_text="Ferrymen").locator(".new")).to_be_visible()
    assert_accessible(phone)
    phone.go_back()
    expect(phone.locator("#tab-Me")).to_be_visible()
    expect(world).not_to_contain_text("something new")

    table.gm.api.post("showing/show/", subject=table.oda)
    shown = phone.locator(".on-show").get_by_role("heading", name="Oda")
    expect(shown).to_be_in_viewport()
    open_tab(phone, "Story")
    expect(shown).to_be_hidden()
    table.gm.api.post("fights/start/", party=True, lines="rat")
    phone.get_by_role("link", name="A fight is on").click()
    expect(phone.locator(".fight")).to_contain_text("rat")
    expect(shown).to_be_visible()
    assert_accessible(phone)


def test_chromium_reads_the_manifest_from_any_tab(table, browse, live_server):
    phone = browse(table.player, table.url("play-story"), PHONE)
    found = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert found["errors"] == []
    assert manifest["startUrl"] == live_server.url + table.url("play")
    assert (manifest["name"], manifest["display"]) == ("The Salt Road", "kStandalone")
    assert [phone.request.get(icon["url"]).status for icon in manifest["icons"]] == [200] * 3
