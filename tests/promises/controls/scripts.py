"""Buttons that submit nothing, by the attribute that makes each work."""

from playwright.sync_api import expect

from tests.chromium import PHONE, WIDE


def veil(hands, button):
    hide, show = (hands.page.locator(f'[data-veil="{value}"]') for value in ("yes", "no"))
    hands.tap_twice(hide, 0.1)
    expect(hands.page.locator("#main")).to_be_hidden()
    hands.tap_twice(show, 0.1)
    expect(hands.page.locator("#main")).to_be_visible()


def open_a_menu(hands, button):
    if not button.is_visible():
        hands.page.set_viewport_size(PHONE)
    try:
        hands.tap_twice(button, 0.1)
        expect(hands.page.locator(":popover-open")).to_have_count(1)
    finally:
        hands.page.set_viewport_size(WIDE)


def print_it(hands, button):
    hands.tap(button)
    assert hands.page.evaluate("window.printed"), "Nothing was printed."


def remove_its_line(hands, button):
    alike = hands.page.locator(f'[data-source="{button.get_attribute("data-source")}"]')
    before = alike.count()
    hands.tap_twice(button, 0.1)
    expect(alike).to_have_count(before - 1)


def use_the_editors_tool(hands, button):
    editor = button.locator("../..")
    before = editor.locator("textarea").input_value()
    hands.tap_twice(button, 0.1)
    if button.get_attribute("data-tool") == "preview":
        expect(editor.locator(".rendered")).to_be_visible()
    else:
        expect(editor.locator("textarea")).not_to_have_value(before)


def clear_its_form(hands, button):
    box = button.locator("xpath=ancestor::form").get_by_role("textbox").last
    box.fill("A change of mind")
    hands.tap_twice(button, 0.1)
    expect(box).to_have_value("")


def fill_the_screen(hands, button):
    hands.tap(button)
    expect(hands.page.locator(":fullscreen")).to_have_count(1)
    hands.page.evaluate("document.exitFullscreen()")


def close_the_finder(hands, button):
    hands.page.keyboard.press("Control+k")
    expect(button).to_be_visible()
    hands.tap_twice(button, 0.1)
    expect(button).to_be_hidden()


def start_the_recap(hands, button):
    hands.tap_twice(button, 0.1)
    recap = hands.page.get_by_label("Recap, for the players").input_value()
    assert recap.count(button.get_attribute("data-first-draft")) == 1


OPERATED = {
    "data-close-finder": close_the_finder,
    "data-first-draft": start_the_recap,
    "data-full-screen": fill_the_screen,
    "data-clear": clear_its_form,
    "data-tool": use_the_editors_tool,
    "data-veil": veil,
    "popovertarget": open_a_menu,
    "data-print": print_it,
    "data-dismiss": remove_its_line,
    "data-remove": remove_its_line,
    "data-drop": remove_its_line,
}


def operate_script_button(hands, source):
    button = hands.page.locator(f'button[data-source="{source}"]').first
    ways = [way for name, way in OPERATED.items() if button.get_attribute(name) is not None]
    assert ways, "Say how to operate this button, in scripts.py."
    ways[0](hands, button)
