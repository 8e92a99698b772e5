from playwright.sync_api import expect

from tests.campaign.world.notes.writers import show, stranger, texts
from tests.campaign.world.pictures.files import encoded
from tests.chromium import PHONE, assert_accessible, go_ahead


def test_two_players_share_a_note_and_a_secret(table, browse):
    prince = stranger(table)
    show(table, table.add("secrets", subject=prince, text="He limps."), table.mara)
    hers, his = (
        browse(person, table.url("wiki-page", prince), PHONE)
        for person in (table.player, table.other_player)
    )
    his.get_by_text("Write a note").click()
    his.get_by_label("Your note").fill("Half a thought")

    hers.get_by_text("Write a note").click()
    hers.get_by_role("button", name="Save the note").click()
    expect(hers.get_by_text("Write something first.")).to_be_visible()
    hers.get_by_label("Your note").press_sequentially("Do not trust [[pri")
    hers.get_by_role("option", name="Prince Aldric").click()
    expect(hers.get_by_label("Your note")).to_have_value("Do not trust [[Prince Aldric]]")
    hers.get_by_label("Your note").fill("Do not trust [[Prince Aldric|him]]")
    hers.get_by_label("Share it").check()
    hers.get_by_role("button", name="Save the note").dblclick()
    expect(hers.get_by_text("Shared your note.")).to_be_visible()
    expect(his.get_by_text("Do not trust him")).to_be_visible()
    expect(his.get_by_label("Your note")).to_have_value("Half a thought")
    assert len(texts(table.player)) == 1
    assert_accessible(his)

    hers.get_by_role("link", name="Tell somebody about this").click()
    hers.get_by_label("A secret: He limps.").check()
    hers.get_by_label("Dov").check()
    assert_accessible(hers)
    hers.get_by_role("button", name="Tell them").dblclick()
    expect(hers.get_by_text("You told Dov.")).to_be_visible()
    expect(his.get_by_text("He limps.")).to_be_visible()
    assert "Aldric" not in his.content()

    hers.get_by_role("link", name="Edit").click()
    hers.get_by_role("button", name="Remove the note").click()
    go_ahead(hers)
    expect(his.get_by_text("Do not trust him")).to_be_hidden()


def test_a_player_describes_their_character(table, browse):
    page = browse(table.player, table.url("play-me"), PHONE)
    page.get_by_role("link", name="Write a description").click()
    page.get_by_label("Description").fill("Red hair, and a *very* old coat.")
    assert_accessible(page)
    page.get_by_role("button", name="Save").dblclick()
    expect(page.get_by_text("Red hair, and a very old coat.")).to_be_visible()

    page.get_by_role("link", name="Set a portrait").click()
    file = {"name": "me.png", "mimeType": "image/png", "buffer": encoded()}
    page.get_by_label("A picture").set_input_files(file)
    page.get_by_role("button", name="Save").dblclick()
    expect(page.locator(".tab-head img")).to_be_visible()
    assert_accessible(page)
