"""A session is prepared on one page, and played from the Table."""

from playwright.sync_api import expect

from campaign.world.plans.readying import make_ready
from campaign.world.plans.services import add_plan, add_scene
from campaign.world.story.services import close_game_session
from tests.campaign.world.knowledge.wiki import show
from tests.chromium import PHONE, WIDE, assert_accessible


def accessible_at_both_sizes(page):
    for size in (PHONE, WIDE):
        page.set_viewport_size(size)
        assert_accessible(page)


def test_the_gm_prepares_a_session_without_leaving_its_page(table, browse):
    letter = table.add("pages", "The letter")
    page = browse(table.gm, table.url("table"), timezone_id="America/New_York", locale="en-GB")
    page.get_by_role("link", name="Plan a session").click()
    page.get_by_label("Title").fill("High water")
    page.get_by_label("Date and time").fill("2031-07-04T19:30")
    page.get_by_role("button", name="Start the plan").click()
    expect(page.get_by_text("4 Jul 2031, 19:30")).to_be_visible()
    assert table.player.api.get("me/").json()["next_session"] == {
        "starts_at": "2031-07-04T23:30:00+00:00"
    }
    address, sheet = page.url, page.get_by_role("dialog")

    page.get_by_role("link", name="Edit the plan").click()
    expect(sheet.get_by_label("Date and time")).to_have_value("2031-07-04T19:30")
    sheet.get_by_role("link", name="Cancel").click()

    page.get_by_label("A new clue").fill("The ferry was sunk")
    page.get_by_role("link", name="Add a scene").click()
    sheet.get_by_label("Place").fill("The Ford")
    sheet.get_by_role("button", name="New location").click()
    expect(page.get_by_text("Added the location The Ford")).to_be_visible()
    sheet.get_by_label("Cast").fill("Old Tom")
    sheet.get_by_role("button", name="New Individual").click()
    expect(sheet.get_by_role("button", name="Remove Old Tom")).to_be_visible()
    sheet.get_by_label("Read aloud").fill("The river is up.")
    sheet.get_by_role("button", name="Add the scene").click()
    expect(page.get_by_role("article")).to_contain_text("Old Tom")

    page.get_by_role("link", name="Secret, handout or fight for The Ford").click()
    sheet.get_by_label("Pick what you already have").fill("lett")
    sheet.get_by_label("The letter").check()
    sheet.get_by_label("A new secret").fill("Tom cut the rope")
    sheet.get_by_label("Whom or what it is about").fill("Old Tom")
    accessible_at_both_sizes(page)
    sheet.get_by_role("button", name="Add to the plan").dblclick()
    expect(page.get_by_role("article").locator(".ready-things li")).to_have_count(2)
    assert letter in {each["thing"] for each in table.gm.api.get("ready-things/").json()["results"]}

    page.get_by_label("A new clue").press("Enter")
    expect(page.locator("#clues")).to_contain_text("The ferry was sunk")
    expect(page.get_by_label("A new clue")).to_have_value("")

    page.get_by_role("link", name="Add a scene").click()
    sheet.get_by_label("Title").fill("Supper")
    sheet.get_by_role("button", name="Add the scene").click()
    page.get_by_role("button", name="Earlier Supper").click()
    expect(page.get_by_role("article").first).to_contain_text("Supper")
    assert page.url == address
    accessible_at_both_sizes(page)

    page.emulate_media(media="print")
    expect(page.get_by_text("The river is up.")).to_be_visible()
    expect(page.locator("main").locator("button:visible, input:visible")).to_have_count(0)


def test_a_scene_a_clue_and_a_handout_each_take_one_tap(table, browse):
    gm, letter = table.gm.actor, table.add("pages", "The letter", description="Come alone.")
    show(table, table.oda, table.mara)
    plan = add_plan(gm, title="High water").result["id"]
    ford = add_scene(
        gm,
        plan=plan,
        location=table.add("locations", "The Ford"),
        cast=[table.oda],
        read_aloud="The river is up.",
    ).result["id"]
    add_scene(gm, plan=plan, title="Supper", read_aloud="The soup is cold.")
    add_scene(gm, plan=plan, title="The crypt")
    make_ready(gm, plan=plan, scene=ford, things=[letter])
    make_ready(gm, plan=plan, text="Oda cut the rope", about=table.oda)
    page, co_gm = (browse(table.gm, table.url("table")) for _ in range(2))
    tonight = page.locator("#tonight")

    tonight.get_by_role("button", name="The Ford").dblclick()
    expect(tonight).to_contain_text("The river is up.")
    expect(co_gm.locator("#tonight")).to_contain_text("The river is up.")
    accessible_at_both_sizes(page)

    tonight.get_by_role("button", name="Reveal Oda cut the rope").click()
    expect(tonight).to_contain_text("Revealed")
    assert "Oda cut the rope" in table.other_player.api.get(f"me/known/{table.oda}/").text
    tonight.get_by_role("button", name="Show now The letter").click()
    expect(tonight).to_contain_text("Seen")

    tonight.get_by_role("button", name="Supper").click()
    expect(tonight).to_contain_text("The soup is cold.")
    page.locator(".toasts").get_by_role("button", name="Undo").last.click()
    expect(tonight).to_contain_text("The river is up.")

    close_game_session(gm)
    expect(tonight).to_contain_text("Next session")
    expect(tonight.get_by_role("listitem")).to_contain_text(["Supper", "The crypt"])


def test_a_name_that_a_scene_refused_can_be_added_on_the_spot(table, browse):
    page = browse(table.gm, table.url("plan", add_plan(table.gm.actor).result["id"]))
    sheet = page.get_by_role("dialog")
    page.get_by_role("link", name="Add a scene").click()
    sheet.get_by_label("Cast").fill("Eel King")
    sheet.get_by_role("button", name="Add the scene").click()
    expect(sheet).to_contain_text("Nothing here is called “Eel King”.")

    sheet.get_by_role("button", name="New Individual").click()
    expect(sheet.get_by_role("button", name="Remove Eel King")).to_be_visible()
    expect(sheet).not_to_contain_text("Nothing here is called")


def test_what_is_made_for_a_scene_is_already_ticked(table, browse):
    table.add("pages", "An old letter")
    plan = add_plan(table.gm.actor).result["id"]
    add_scene(table.gm.actor, plan=plan, title="Supper")
    page = browse(table.gm, table.url("plan", plan))
    page.get_by_role("link", name="Secret, handout or fight").click()
    page.get_by_role("link", name="New page").click()
    new = page.get_by_role("dialog", name="New page")
    new.get_by_label("Name", exact=True).fill("The menu")
    new.get_by_role("button", name="Add", exact=True).click()

    expect(page.get_by_role("checkbox", name="The menu")).to_be_checked()
    page.get_by_role("button", name="Add to the plan").click()
    expect(page.get_by_role("article").locator(".ready-things li")).to_contain_text(["The menu"])
    expect(page.get_by_role("article")).not_to_contain_text("An old letter")
