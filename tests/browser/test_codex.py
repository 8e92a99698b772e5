from playwright.sync_api import expect

from tests.chromium import PHONE, add, assert_accessible, open_tab


def test_a_fight_with_empty_charts_and_then_a_profession(table, browse):
    stool = table.add("weapons", "Stool", rank=table.add("weapon-ranks", "Rough"), improvised=True)
    table.add("character-combat-sheets", character=table.mara, strength=4, readied=[stool])
    cook = table.add("codex-professions", "Cook", character_category="crafting", talent_tree="Pots")
    table.add("occupations", individual=table.oda, profession=cook, work="teaches")
    phone = browse(table.player, table.url("play"), PHONE)
    page = browse(table.gm, table.url("basic-attacks"))

    page.get_by_label("Target's name").fill("pik")
    expect(page.get_by_text("The charts are blank for Rough")).to_be_visible()
    for label, text in {"Hit bonus": "5", "Damage dice": "2d6", "PROTS": "40"}.items():
        page.get_by_label(label, exact=True).fill(text)
    expect(page.get_by_text("40 or more: a 61% chance")).to_be_visible()
    page.get_by_label("Your d100").fill("40")
    page.get_by_label("Your own dice").fill("3 5")
    assert_accessible(page)
    page.get_by_role("button", name="Attack", exact=True).click()
    expect(phone.get_by_text("Basic ATTK with Stool: a hit, for 12 damage")).to_be_visible()
    # The next attack needs nothing typed again.
    expect(page.get_by_text("40 or more: a 61% chance").first).to_be_visible()
    page.get_by_role("link", name="Heal… Pike").click()
    page.get_by_role("button", name="Heal").click()
    expect(page.get_by_text("Nobody is hurt.")).to_be_visible()

    page.goto(table.url("characters-show", table.mara))
    add(page, "A profession")
    expect(page.get_by_text("Introduce early: Oda.")).to_be_visible()
    page.get_by_role("button", name="Take it up").click()
    page.get_by_role("button", name="As trainer Oda").click()
    open_tab(phone, "Me")
    expect(phone.get_by_text("Trainer", exact=True)).to_be_visible()
    assert_accessible(page)
    assert_accessible(phone)
