"""The GM gives a reason at the Table and corrects it, while its player reads their story."""

from playwright.sync_api import expect

from tests.chromium import assert_accessible

NARROW = {"width": 360, "height": 740}


def test_a_reason_reaches_the_story_and_is_corrected(table, browse):
    table.track(table.mara, table.ferrymen, "tier")
    table.change(table.mara, table.ferrymen, points=-325, reason="You were seen with Quill")
    table.gm.api.post("calendar/advance/", days=20)
    table.change(table.mara, table.ferrymen, points=6_500)
    table.track(table.mara, table.ferrymen, "score")
    table.gm.api.post("calendar/advance/", days=9)
    table.change(table.mara, table.ferrymen, points=3_250, reason="Every pilot has your chart")
    table.gm.api.post("calendar/advance/", days=30)
    phone = browse(table.player, table.tabs[2], NARROW)
    phone.locator(".known").get_by_role("link", name="Ferrymen").click()
    lines = phone.locator("#standing .story-lines > li")
    expect(lines).to_have_count(5)

    desk = browse(table.gm, table.url("table"))
    desk.get_by_label("With", exact=True).fill("Ferrymen")
    desk.get_by_text("Lifesaving").click()
    desk.get_by_label("What happened (GM only)").fill("Rigged the fog bell")
    desk.get_by_label("Reason for the players").fill("Eleven bots came home")
    expect(desk.locator(".composer .preview")).to_contain_text("Mara will read it.")
    desk.get_by_role("button", name="Record", exact=True).click()
    expect(lines.first).to_contain_text("Eleven bots came home")
    expect(phone.locator("main")).not_to_contain_text("fog bell")

    desk.goto(table.url("record", table.mara, table.ferrymen))
    assert_accessible(desk)
    desk.get_by_role("link", name="Correct the reason").first.click()
    desk.get_by_label("Reason for the players").fill("Eleven boats came home")
    expect(desk.locator(".preview")).to_contain_text("“Eleven boats came home”")
    desk.get_by_role("button", name="Save").click()
    expect(desk.locator("#told")).to_contain_text("Eleven boats came home")
    expect(lines.first).to_contain_text("Eleven boats came home")

    expect(phone.get_by_role("img", name="from Neutral to Liked")).to_be_visible()
    for scheme in ("light", "dark"):
        phone.emulate_media(color_scheme=scheme)
        assert_accessible(phone)
    assert phone.evaluate("document.documentElement.scrollWidth") <= NARROW["width"]
