"""A GM pins a map and ties two people, and a player's phone shows only what was revealed."""

import pytest
from playwright.sync_api import expect

from campaign.world.maps.models import MapPin
from campaign.world.maps.services import add_pin
from tests.campaign.world.knowledge.wiki import show
from tests.campaign.world.pictures import files
from tests.chromium import PHONE, WIDE, assert_accessible


def accessible_at_both_sizes(page):
    for size in (PHONE, WIDE):
        page.set_viewport_size(size)
        assert_accessible(page)


def position(table):
    return MapPin.objects.filter(campaign=table.campaign).values_list("x", "y").get()


def reveal_to_the_party(page, button):
    button.click()
    page.get_by_role("dialog").get_by_role("button", name="Reveal", exact=True).click()


def test_a_gm_makes_a_map_and_pins_moves_and_reveals_a_new_place(table, browse):
    table.add("locations", "Delta")
    page = browse(table.gm, table.url("add-map"))
    page.get_by_label("Map of").fill("Delta")
    chart = {"name": "d.png", "mimeType": "image/png", "buffer": files.encoded(size=(800, 500))}
    page.get_by_label("Picture").set_input_files(chart)
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator(".leaflet-image-layer")).to_be_visible()
    reveal_to_the_party(page, page.get_by_role("link", name="Reveal this map"))
    expect(page.locator("#map-head")).to_contain_text("known by the whole party")
    phone = browse(table.player, table.url("known-map", page.url.split("/")[-2]), PHONE)

    box = page.locator(".leaflet-image-layer").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 4, box["y"] + box["height"] / 2)
    expect(page.get_by_label("Page", exact=True)).to_be_focused()
    expect(page.locator(".marker.draft > .dot")).to_be_visible()
    page.keyboard.type("Old <b>Mill")
    page.get_by_role("button", name="New location").click()
    expect(page.get_by_text("Added the location")).to_be_visible()
    page.get_by_role("button", name="Add the pin").dblclick()
    marker = page.locator("#map").get_by_role("button", name="Old <b>Mill", exact=True)
    expect(marker).to_be_visible()
    assert position(table) == pytest.approx((25, 50), abs=0.5)

    marker.hover()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 0.6, box["y"] + box["height"] * 0.7, steps=5)
    page.mouse.up()
    expect(page.get_by_text("Moved the pin")).to_be_visible()
    assert position(table) == pytest.approx((60, 70), abs=0.5)

    expect(phone.locator(".marker")).to_have_count(0)
    marker.click()
    reveal_to_the_party(page, page.locator("#map").get_by_role("link", name="Reveal"))
    phone.locator(".marker").click()
    accessible_at_both_sizes(phone)
    accessible_at_both_sizes(page)
    phone.locator("#map").get_by_role("link", name="Old <b>Mill").click()
    expect(phone.get_by_role("link", name="Pinned on Map of Delta")).to_be_visible()
    phone.go_back()
    expect(phone.locator(".marker")).to_have_count(1)


def test_a_pin_is_added_moved_and_removed_by_keyboard(table, browse):
    chart = files.add(table, table.oda, as_map=True)
    page = browse(table.gm, table.url("map-page", chart))
    page.locator("#map.leaflet-container").press("Enter")
    page.get_by_label("Label").fill("Wreck")
    page.keyboard.press("Enter")
    marker = page.locator("#map").get_by_role("button", name="Wreck")
    expect(marker).to_be_visible()
    page.get_by_label("Label").fill("Half typed")
    for key in ("Shift+ArrowRight", "ArrowRight", "ArrowUp"):
        marker.press(key)
    expect(page.get_by_text("Moved the pin")).to_be_visible()
    x, y = position(table)
    assert y < 50 < x
    add_pin(table.gm.actor, map=chart, label="From elsewhere", x=10, y=10)
    expect(page.locator(".marker")).to_have_count(2)
    expect(marker).to_be_focused()
    expect(page.get_by_label("Label")).to_have_value("Half typed")
    page.get_by_role("button", name="Remove Wreck").press("Enter")
    expect(marker).to_have_count(0)


def test_a_gm_ties_two_people_and_a_player_follows_the_tie(table, browse):
    show(table, table.oda)
    phone = browse(table.player, table.url("wiki-page", table.oda), PHONE)
    page = browse(table.gm, table.url("individuals-show", table.oda))
    page.get_by_role("link", name="Add another tie").click()
    page.get_by_label("Label").fill("daughter of")
    page.get_by_label("To", exact=True).fill("Pike")
    page.get_by_role("button", name="Add", exact=True).dblclick()
    reveal_to_the_party(page, page.get_by_role("link", name="Reveal Oda daughter of Pike"))
    expect(phone.get_by_role("link", name="daughter of Pike")).to_be_visible()
    phone.get_by_role("link", name="Relationship map").click()
    expect(phone.get_by_role("group", name="The map").get_by_role("link")).to_have_count(2)
    accessible_at_both_sizes(phone)
    accessible_at_both_sizes(page)
    page.get_by_role("button", name="Remove Oda daughter of Pike").click()
    expect(phone.get_by_text("You know of no ties of Oda yet.")).to_be_visible()
