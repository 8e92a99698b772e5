from playwright.sync_api import expect

from tests.campaign.world.knowledge.wiki import show
from tests.chromium import PHONE, add, assert_accessible


def test_a_page_is_filled_from_its_add_menu_and_linked_from_a_mention(table, browse):
    rumour = table.add("pages", "Rumour", description="They say that pike was there.")
    page = browse(table.gm, table.url("individuals-show", table.pike))
    add(page, "Headings from a template")
    page.get_by_label("Person").check()
    page.get_by_role("button", name="Add", exact=True).dblclick()
    expect(page.get_by_role("heading", name="What they want")).to_have_count(1)

    page.get_by_role("link", name="Fill in Age").click()
    page.get_by_label("Labelled fields").fill("Age: 71\nVoice: like a gate")
    page.get_by_label("Tags").fill("witness, #old")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("complementary")).to_contain_text("like a gate")
    expect(page.get_by_role("link", name="#old")).to_be_visible()

    page.get_by_role("link", name="Add a secret").click()
    page.get_by_role("textbox", name="New secret").fill("She owes [[Oda]].")
    page.get_by_role("button", name="Save the new secret").click()
    page.get_by_role("link", name="Oda", exact=True).hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Individual")
    assert_accessible(page)

    page.get_by_role("link", name="Find unlinked mentions").click()
    page.get_by_role("button", name="Link Rumour").dblclick()
    expect(page.get_by_text("No other page names Pike")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("complementary").get_by_role("link", name="Rumour")).to_be_visible()
    page.set_viewport_size(PHONE)
    assert_accessible(page)

    table.edit("individuals", table.pike, description="Old as the fen.")
    for each in (rumour, table.pike):
        show(table, each)
    theirs = browse(table.player, table.url("wiki-page", rumour))
    theirs.get_by_role("link", name="pike", exact=True).hover()
    expect(theirs.get_by_role("tooltip")).to_contain_text("Old as the fen.")


def test_secrets_are_added_one_after_another_in_place_and_survive_a_reload(table, browse):
    page = browse(table.gm, table.url("individuals-show", table.pike))
    opener = page.get_by_role("link", name="Add a secret")
    box = page.get_by_role("textbox", name="New secret")
    opener.click()
    box.fill("She cannot swim.")
    expect(page.get_by_text("Draft kept")).to_be_visible()
    page.reload()
    expect(box).to_have_value("She cannot swim.")
    page.get_by_role("button", name="Save the new secret").dblclick()
    expect(page.locator(".secrets > li")).to_have_count(1)

    expect(opener).to_be_focused()
    page.keyboard.press("Enter")
    expect(box).to_be_focused()
    page.keyboard.type("She can fly.")
    table.add("secrets", subject=table.pike, text="From another window.")
    expect(page.locator(".secrets > li")).to_have_count(2)
    expect(box).to_have_value("She can fly.")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".secrets > li")).to_have_count(3)
    page.reload()
    expect(opener).to_be_visible()
