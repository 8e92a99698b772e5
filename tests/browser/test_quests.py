import pytest
from playwright.sync_api import expect

from tests.chromium import PHONE, WIDE, assert_accessible


@pytest.mark.parametrize("size", [WIDE, PHONE], ids=["wide", "phone"])
def test_a_quest_is_written_played_at_the_table_and_finished(table, browse, size):
    page = browse(table.gm, table.url("quest-log"), size)
    page.get_by_role("link", name="Add the first quest").click()
    for label, typed in {
        "Name": "The lost ferry",
        "Giver": "Pike",
        "Award": "650",
        "XP": "3",
    }.items():
        page.get_by_label(label, exact=True).fill(typed)
    page.get_by_role("button", name="Add", exact=True).click()
    for text in ("Search the reeds", "Unmask the pilot", "Tow it hom"):
        page.get_by_label("New objective").fill(text)
        page.get_by_role("checkbox", name="Hidden").set_checked("Unmask" in text)
        page.get_by_label("New objective").press("Enter")
        expect(page.locator(".objectives")).to_contain_text(text)
        expect(page.get_by_label("New objective")).to_have_value("")
    page.get_by_role("link", name="Edit Tow it hom").click()
    sheet = page.get_by_role("dialog")
    sheet.get_by_label("Objective", exact=True).fill("Tow it home")
    sheet.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Move up: Tow it home").click()
    expect(page.locator(".objectives > li").nth(1)).to_contain_text("Tow it home")
    page.get_by_role("button", name="Under way").click()
    expect(page.locator(".status")).to_have_text("Under way")
    assert_accessible(page)

    player = browse(table.player, table.url("play-story"), PHONE)
    theirs = player.locator(".known-quest")
    page.goto(table.url("table"))
    panel = page.locator("#quests-under-way")
    for name in ("The lost ferry", "Unmask the pilot"):
        expect(player.locator("main")).not_to_contain_text(name)
        panel.get_by_role("link", name=f"Reveal {name}").click()
        sheet.get_by_role("button", name="Reveal", exact=True).click()
        expect(theirs).to_contain_text(name)
    panel.get_by_role("button", name="Tick: Search the reeds").dblclick()
    expect(theirs.locator("li.done")).to_have_text("Search the reeds")
    assert_accessible(page)
    assert_accessible(player)

    panel.get_by_role("link", name="Finish").click()
    expect(sheet.locator(".preview")).to_contain_text("Neutral 650")
    sheet.get_by_label("Standing", exact=True).fill("700")
    expect(sheet.locator(".preview")).to_contain_text("Neutral 700")
    assert_accessible(page)
    sheet.get_by_role("button", name="Finish").click()
    expect(panel).to_have_count(0)
    expect(theirs.locator(".status")).to_have_text("Done")
    assert table.standing(table.dov, table.pike) == "Neutral 700"
    page.locator(".toast", has_text="finished").get_by_role("button", name="Undo").click()
    expect(theirs.locator(".status")).to_have_text("Under way")
    assert table.standing(table.dov, table.pike) == "Neutral 0"
    theirs.get_by_role("link", name="The lost ferry").click()
    expect(player.get_by_role("heading", level=1)).to_have_text("The lost ferry")
    expect(theirs.locator("li")).to_have_count(3)
