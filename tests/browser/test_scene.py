"""An evening with the scene, a told state, the map and the printed sheet."""

import re

from playwright.sync_api import expect

from rules.standing.tiers import Tier
from standing.awards.services import change_standing
from tests.chromium import PHONE, WIDE, assert_accessible, open_tab


def accessible_at_both_sizes(page):
    for size in (PHONE, WIDE):
        page.set_viewport_size(size)
        assert_accessible(page)


def test_the_gm_sets_a_scene_and_tells_of_a_state(table, browse):
    landing = table.add("locations", "Heron Landing")
    table.edit("individuals", table.oda, location=landing)
    table.edit("affiliations", table.ferrymen, praise_effect="Free passage.")
    table.change(table.mara, table.ferrymen, tier=Tier.LIKED)
    table.change(table.mara, table.pike, tier=Tier.DISLIKED)
    player, page = (
        browse(table.player, table.url("play-world"), PHONE),
        browse(table.gm, table.url("scene")),
    )

    page.get_by_role("link", name="Move…").click()
    page.get_by_label("Move to").fill("her")
    page.get_by_role("button", name="Go there").click()
    page.get_by_role("link", name="Bring in…").click()
    page.get_by_role("checkbox", name="Oda").check()
    page.get_by_label("Bring in", exact=True).fill("Pike")
    page.get_by_role("button", name="Add to the scene").click()
    mara = page.locator("section.card", has=page.get_by_role("heading", name="Mara"))
    expect(mara).to_contain_text(
        re.compile(r"Attacked on sight by\s+Pike.*Defended by\s+Oda", re.S)
    )
    accessible_at_both_sizes(page)

    page.locator("li", has_text="Free passage.").get_by_role("link", name="Mara").click()
    page.get_by_role("button", name="Its effect too").click()
    expect(player.get_by_text("Free passage.")).to_be_visible()
    page.get_by_role("button", name="End Helped").click()
    expect(page.get_by_text("player still sees it")).to_be_visible()
    accessible_at_both_sizes(page)
    assert_accessible(player)
    page.get_by_role("button", name="Tell them that it has ended").click()
    open_tab(player, "Now")
    expect(player.get_by_text("Ferrymen's Praise has ended.")).to_be_visible()


def test_the_map_is_recentred_by_keyboard(table, browse):
    table.edit("individuals", table.pike, friends=[table.oda], rivals=[table.barges])
    page = browse(table.gm, table.url("map"))
    accessible_at_both_sizes(page)
    page.get_by_role("button", name="Show", exact=True).focus()
    page.keyboard.press("Tab")
    name = page.locator(":focus").get_attribute("title")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()


def test_the_fullest_gm_sheet_prints_on_one_page(table, browse):
    long = "Most Worshipful Warden of the Waterways " * 2
    party = [table.add("characters", f"{n} {long}") for n in range(7)]
    crowd = [table.add("affiliations", f"{n} {long}", praise_effect=long * 9) for n in range(14)]
    also = [{"target": key, "tier": Tier.CHERISHED, "score": 600_000} for key in crowd]
    change_standing(table.gm.actor, characters=party, target=table.pike, points=1, also=also)
    page = browse(table.gm, table.url("gm-sheet"))
    expect(page.get_by_text("No room for 2 more of the party.")).to_be_visible()
    accessible_at_both_sizes(page)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_long_names_can_be_told_apart_on_the_printed_sheet(table, browse):
    long = "The Most Worshipful Company of Wardens of the"
    party = [table.add("characters", f"{long} {end}") for end in ("Elder", "Younger")]
    gates = [table.add("affiliations", f"{long} {end} Gate") for end in ("North", "South")]
    also = [{"target": key, "tier": Tier.CHERISHED} for key in gates]
    change_standing(table.gm.actor, characters=party, target=table.pike, points=1, also=also)
    page = browse(table.gm, table.url("gm-sheet"), {"width": 718, "height": 1_000})
    page.emulate_media(media="print")
    names = page.locator(".party th, .active th, .active td:nth-child(3)")
    cut_off = "cells => cells.filter(c => c.scrollWidth > c.clientWidth).map(c => c.innerText)"
    assert names.evaluate_all(cut_off) == []
    for end in ("Elder", "Younger", "North Gate", "South Gate"):
        expect(page.locator(".party th").filter(has_text=end)).to_have_count(1)
