"""How many taps each of a night's commonest jobs takes, from the Table with a plan loaded."""

import pytest
from playwright.sync_api import expect

from campaign.world.plans.readying import make_ready
from campaign.world.plans.services import add_plan, add_scene
from campaign.world.story.services import open_game_session
from tests.campaign.world.knowledge.wiki import show, texts
from tests.campaign.world.showing.props import picture_of
from tests.chromium import PHONE

LAPTOP = {"width": 1366, "height": 768}
COUNT = """() => {
    window.used = {taps: 0, keys: []};
    addEventListener("pointerdown", () => used.taps++, true);
    addEventListener("keydown", ({key}) => key === "Control" || used.keys.push(key), true);
}"""


def used(page):
    """What was pressed since the last call. Leaving the page would have lost the count."""
    return page.evaluate("() => { const was = used; used = {taps: 0, keys: []}; return was; }")


@pytest.fixture
def planned(table):
    gm = table.gm.actor
    show(table, table.oda, table.mara, table.dov)
    picture = picture_of(table, table.add("pages", "The letter"))
    plan = add_plan(gm, title="High water").result["id"]
    add_scene(gm, plan=plan, title="Supper")
    ford = add_scene(gm, plan=plan, location=table.add("locations", "The Ford"), cast=[table.oda])
    make_ready(gm, plan=plan, scene=ford.result["id"], things=[picture])
    make_ready(gm, plan=plan, text="Oda cut the rope", about=table.oda)
    table.add("clocks", "Flood", segments=4)
    open_game_session(gm)


def test_the_commonest_jobs_take_a_tap_each(table, planned, browse):
    page = browse(table.gm, table.url("table"), LAPTOP)
    phone = browse(table.player, table.url("play"), PHONE)
    page.evaluate(COUNT)
    one_tap = {"taps": 1, "keys": []}

    page.locator("#tonight").get_by_role("button", name="The Ford").click()
    expect(page.locator("#stage")).to_contain_text("Oda")
    assert used(page) == one_tap

    page.get_by_role("button", name="Reveal Oda cut the rope").click()
    expect(page.locator("#tonight")).to_contain_text("Revealed")
    assert "Oda cut the rope" in texts(table, table.dov)
    assert used(page) == one_tap

    page.locator("#tonight").get_by_role("button", name="Show now").click()
    expect(phone.locator("img[src*='/pictures/']").first).to_be_visible()
    assert used(page) == one_tap

    page.get_by_role("button", name="Tick: Flood").click()
    expect(page.locator("#clocks")).to_contain_text("1 of 4")
    assert used(page) == one_tap

    page.keyboard.press("Control+k")
    page.keyboard.type("pik\n")
    expect(page.get_by_role("dialog", name="Pike")).to_be_visible()
    assert used(page) == {"taps": 0, "keys": ["k", "p", "i", "k", "Enter"]}
