import pytest
from playwright.sync_api import expect

from tests.campaign.world.announcements.feed import tell
from tests.chromium import PHONE, WIDE, assert_accessible


@pytest.mark.parametrize("size", [WIDE, PHONE], ids=["wide", "phone"])
def test_a_player_asks_and_the_gm_answers_from_the_table(table, browse, size):
    spy = table.add("individuals", "Aldric", known_as="The Stranger", description="Tall and wet.")
    table.add("gifts", "Pearls", target=spy, points=650)
    tell(table, spy)
    gm = browse(table.gm, table.url("table"), size)
    player = browse(table.player, table.url("play-story"), PHONE)
    expect(player.locator("main")).to_contain_text("You learn of The Stranger: Tall and wet.")

    player.get_by_role("link", name="Me").first.click()
    player.get_by_role("link", name="Ask the GM").click()
    player.get_by_role("link", name="Give a gift").click()
    player.get_by_label("To whom").select_option(label="The Stranger")
    player.get_by_label("The gift").fill("Perls")
    assert_accessible(player)
    player.get_by_role("button", name="Send").dblclick()
    player.get_by_role("link", name="Correct").click()
    player.get_by_label("The gift").fill("Pearls")
    player.get_by_role("button", name="Save").click()
    for text in ("A dragon", "A boat"):
        player.get_by_role("link", name="Ask the GM").click()
        player.get_by_label("What do you ask for?").fill(text)
        player.get_by_role("button", name="Send").click()
    player.locator("li", has_text="A boat").get_by_role("button", name="Withdraw").click()
    player.locator("dialog[open] .primary").click()

    waiting, sheet = gm.locator("#players-requests li"), gm.get_by_role("dialog")
    expect(player.get_by_role("link", name="Correct")).to_have_count(2)
    expect(waiting.last).to_contain_text("A dragon")
    expect(waiting).to_have_count(2)
    assert_accessible(gm)
    gm.get_by_role("link", name="Mara asks: A gift for Aldric: Pearls").click()
    expect(sheet.locator(".preview")).to_contain_text("Neutral 650")
    sheet.get_by_label("Your reply").fill("He smiles.")
    assert_accessible(gm)
    sheet.get_by_role("button", name="Approve and record").dblclick()
    expect(waiting).to_have_count(1)
    assert table.standing(table.mara, spy) == "Neutral 650"

    waiting.get_by_role("link", name="Approve").click()
    sheet.get_by_role("link", name="Decline instead").click()
    expect(sheet.get_by_role("button", name="Decline")).to_be_visible()
    sheet.get_by_label("Your reply").fill("Not yet.")
    sheet.get_by_role("button", name="Decline").click()
    expect(sheet).to_have_count(0)
    expect(player.locator(".request-answer")).to_have_text(
        ["Declined Not yet.", "Approved He smiles."]
    )
    assert_accessible(player)
