"""Running a night from the Table: the scene, cards, notes, and on to the recap."""

import pytest
from playwright.sync_api import expect

from tests.chromium import PHONE, WIDE, assert_accessible


@pytest.mark.parametrize("size", [WIDE, PHONE], ids=["wide", "phone"])
def test_a_night_is_run_from_the_table_to_its_recap(table, browse, size):
    table.add("locations", "Heron Landing")
    table.edit("individuals", table.pike, known_as="The Eel", description="Thin, and wet.")
    table.add("secrets", subject=table.pike, text="Sold the ferry.")
    page = browse(table.gm, table.url("table"), size)
    scene, box = page.get_by_role("region", name="The scene"), page.get_by_label("Jot a note")
    page.get_by_role("button", name="Open session").click()

    page.get_by_role("link", name="Move…").click()
    page.get_by_label("Move to").fill("her")
    page.get_by_role("button", name="Go there").click()
    expect(scene).to_contain_text("Heron Landing")
    page.get_by_role("link", name="Bring in…").click()
    page.get_by_label("Bring in", exact=True).fill("Tam")
    page.get_by_role("button", name="New Individual").dblclick()
    expect(scene).to_contain_text("Tam")

    box.press_sequentially("[[Wren")
    expect(page.get_by_role("option", name="a new Individual")).to_be_visible()
    page.keyboard.press("Enter")
    expect(box).to_have_value("[[Wren]]")
    page.keyboard.type(" saw it all")

    page.locator(".grid").get_by_role("link", name="Pike").click()
    card = page.get_by_role("dialog", name="Pike", exact=True)
    expect(card).to_contain_text("Thin, and wet.")
    expect(card.get_by_role("region", name="Standing")).to_contain_text("Neutral")
    assert_accessible(page)
    card.get_by_role("link", name="Reveal this secret").click()
    page.get_by_role("button", name="Reveal", exact=True).click()
    expect(card).to_contain_text("known by the whole party")
    card.get_by_role("link", name="Write the GM notes").click()
    card.get_by_role("textbox").fill("Limps.")
    card.get_by_role("button", name="Save").click()
    expect(card.locator(".prose", has_text="Limps.")).to_be_visible()
    card.get_by_role("button", name="Bring into the scene").click()
    expect(card.get_by_role("button", name="Bring into the scene")).to_be_hidden()
    card.get_by_role("button", name="Close").click()
    expect(scene).to_contain_text("Pike")

    expect(box).to_have_value("[[Wren]] saw it all")
    box.press("Enter")
    expect(scene).to_contain_text("Wren")
    expect(box).to_have_value("")
    page.locator(".summary").get_by_role("link", name="Wren").first.click()
    expect(page.get_by_role("dialog", name="Wren")).to_be_visible()
    page.keyboard.press("Escape")
    box.fill("2d6+3")
    box.press("Enter")
    expect(page.locator("#toasts")).to_contain_text("2d6")
    page.get_by_role("link", name="Edit the note").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("[[Wren]] saw nothing")
    page.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(page.locator(".notes")).to_contain_text("Wren saw nothing")
    assert_accessible(page)

    page.get_by_role("button", name="Close session").click()
    recap = page.get_by_label("Recap, for the players")
    recap.fill("A wet night.")
    page.get_by_role("button", name="Start the recap from this").click()
    expect(recap).to_have_value(
        "A wet night.\n\n## What you found out\n\n- **The Eel**: Sold the ferry."
    )
    assert_accessible(page)
    page.get_by_role("link", name="Edit the note").click()
    page.get_by_role("button", name="Remove the note").click()
    expect(page.locator(".notes")).to_be_hidden()
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#toasts")).to_contain_text("Wrote up")
    page.goto(table.url("table"))
    expect(page.locator("#plan")).to_contain_text("A wet night.")
