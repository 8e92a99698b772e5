"""One Champion's whole life, on a phone."""

import re

from playwright.sync_api import expect

from tests.chromium import PHONE, assert_accessible, go_ahead, open_tab

# 16 years of savings and nine rerolls make 7,700 Cr.
AGE, ABILITIES = "4 P 4 N 4 4", "45 PP 99 NN 67 PPP 55 55 77"
# An unlucky evening is worth a great deal: 102 XP.
FUMBLE = "PPPPPPPPPP2"


def press(page, button):
    assert_accessible(page)
    page.get_by_role("button", name=button).click()


def step(page, heading, button="Next", ticks=(), **typed):
    expect(page.get_by_role("heading", name=heading, level=1)).to_be_visible()
    for label in ticks:
        page.locator(".chips").get_by_label(label).check()
    for name, text in typed.items():
        page.locator(f"[name={name}]").fill(text)
    press(page, button)


def create(phone):
    phone.get_by_role("link", name="Create a Champion").click()
    step(phone, "Create a Champion", "Begin", name="Ansel")
    step(phone, "The Guardian", alias="Second Lantern")
    step(phone, "Faction", ticks=["Rebellion"], origin="The Quiet Houses")
    step(phone, "The mascot", mascot_species="goat", mascot_name="Biscuit", mascot_sex="male")
    step(phone, "Age", "Roll for age", faces=AGE)
    expect(phone.get_by_role("status")).to_contain_text("The host is 16 years old Typed")

    open_tab(phone, "Me")
    phone.get_by_role("link", name="Go on").click()
    step(phone, "Abilities", "Roll the abilities", faces=ABILITIES)
    step(phone, "Leftover points", ticks=["Endurance 6"])
    step(phone, "The host", ticks=["Perfect Combat Female"])
    expect(phone.locator(".errorlist")).to_contain_text("takes 15,000 Cr, and Ansel has 7,700 Cr")
    step(phone, "The host", ticks=["Perfect Combat Male"])
    step(phone, "Enlist", ticks=["Marines"])
    step(phone, "from the age of 4", "Roll the term", tape="7")
    step(phone, "2 skills", "Learn it", ["Rifle", "Dexterity", "Luck"])
    step(phone, "1 skill", "Learn it", ["Latin", "Charisma", "Intelligence"])
    step(phone, "from the age of 12", "Roll the term", tape="9")
    step(phone, "1 skill", "Pass up the rest")
    step(phone, "A peculiarity", "Roll the d100", face="68")
    phone.get_by_role("link", name="Buy gear").click()
    step(phone, "Buy gear", "Buy", name="Long rifle", price="1,400")
    expect(phone.get_by_text("300 Cr", exact=True)).to_be_visible()
    step(phone, "Gear", "Finish")


def skills(phone):
    expect(phone.get_by_role("heading", name="Skills")).to_be_visible()
    lines = phone.locator(".skills > li > p").all_inner_texts()
    return {line.split("\n")[0]: int(re.search(r"level (\d+)", line)[1]) for line in lines}


def test_a_player_creates_a_champion_who_fumbles_grows_dies_and_wakes_in_a_clone(table, browse):
    phone = browse(table.sit("Nia"), table.url("play"), PHONE)
    gm = browse(table.gm, table.url("table"))
    create(phone)
    assert len(skills(phone)) == 8

    for _ in range(4):
        phone.get_by_role("link", name="Roll Rifle").click()
        phone.locator("[name=tape]").fill(FUMBLE)
        phone.get_by_role("button", name="Roll", exact=True).click()
        expect(phone.get_by_role("heading", name="Fumble")).to_be_visible()
        phone.get_by_role("button", name="Roll the Fumble Chain").click()
        expect(phone.get_by_role("status")).to_contain_text("Category")
        phone.get_by_role("link", name="Back to the sheet").click()
    gm.get_by_role("button", name="Bank the XP").click()

    phone.get_by_role("heading", name="Growth").click()
    phone.get_by_role("link", name="Spend XP").click()
    expect(phone.get_by_text("408 XP banked")).to_be_visible()
    press(phone, "Raise Rifle")
    go_ahead(phone)
    expect(phone.get_by_text("8 XP banked", exact=True)).to_be_visible()
    open_tab(phone, "Me")
    in_life = skills(phone)
    assert in_life["Rifle"] == 2

    gm.goto(table.url("champions"))
    assert_accessible(gm)
    gm.get_by_role("link", name="Ansel").click()
    gm.get_by_role("link", name="Host and clones").click()
    gm.get_by_role("link", name="Death or separation").click()
    expect(gm.locator(".preview")).to_contain_text("unless a new host is found")
    press(gm, "Record it")

    expect(phone.get_by_text("Kinetic skills fade in 30 days")).to_be_visible()
    assert skills(phone).keys() == {
        "Close-Quarters Living",
        "Computer Operation",
        "Discipline & Formation Drill",
        "Latin",
    }
    assert_accessible(phone)
    phone.get_by_role("link", name="Find a new host").click()
    phone.get_by_role("link", name="Take a new host").click()
    expect(phone.locator(".preview")).to_contain_text("Mighty 9%")
    step(phone, "A new host", "Bond, and roll", ["Clone"], tape="N5")
    expect(phone.get_by_role("status")).to_contain_text("Woke in a new host (Clone)")
    gm.get_by_role("button", name="Six hours pass").click()
    expect(phone.get_by_text("At 99.99% of skill.")).to_be_visible()
    assert_accessible(phone)
    open_tab(phone, "Me")
    assert skills(phone) == in_life

    phone.get_by_role("link", name="Gear").click()
    expect(phone.get_by_role("link", name="Dexterity")).not_to_be_in_viewport()
    expect(phone.get_by_role("link", name="Dice")).to_be_in_viewport()
    phone.get_by_role("link", name="Dice").click()
    expect(phone.get_by_role("link", name="Dexterity")).to_be_in_viewport()
    phone.get_by_role("link", name="Gear").click()
    expect(phone.get_by_text("Long rifle", exact=True)).to_be_in_viewport()
