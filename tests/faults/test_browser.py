"""What a GM sees when a write fails, and that trying again counts once."""

import pytest
from playwright.sync_api import expect

from tests.chromium import assert_accessible
from tests.faults.harm import down, no_room_for_entries


@pytest.fixture
def open_page(running, play, window, session):
    def open_at(path="", **options):
        page = window(running.url, **options)
        cookie = {"name": running.cookie_name("session"), "value": session, "url": running.url}
        page.context.add_cookies([cookie])
        page.goto(f"/gm/{play.id}/{path}")
        return page

    return open_at


def entries(play, kind):
    return [entry["summary"] for entry in play.rows(f"journal/?kind={kind}")]


def test_a_favor_that_the_disk_has_no_room_for_is_kept_until_it_has(running, play, open_page):
    table = open_page()
    table.get_by_label("With", exact=True).fill("Ferry")
    table.get_by_role("radio", name="Considerable").check()
    unsaved = table.locator("#unsaved")
    with no_room_for_entries(running):
        table.get_by_role("button", name="Record", exact=True).click()
        expect(unsaved).to_contain_text("The server's disk is full.")
        expect(table.get_by_label("With", exact=True)).to_have_value("Ferry")
        with table.expect_response(lambda response: response.status == 503):
            unsaved.get_by_role("button", name="Try again").click()
        # A preview still works, and is no sign that the favor was saved.
        with table.expect_response(lambda response: "x-preview" in response.request.headers):
            table.get_by_role("radio", name="Generous").check()
        assert_accessible(table)
        expect(unsaved).to_be_visible()

    expect(unsaved).to_be_hidden()
    [summary] = entries(play, "standing.change")
    assert "Considerable +650" in summary


def test_a_form_sent_with_the_database_down_is_kept_until_it_is_back(running, play, open_page):
    form, reader = open_page("characters/add/"), open_page()
    unscripted = open_page("characters/add/", java_script_enabled=False)
    unscripted.get_by_label("Name").fill("Ivo")
    form.get_by_label("Name").fill('Wren "<b>"')
    with down(running, "bin/postgres"):
        form.get_by_role("button", name="Add", exact=True).click()
        expect(form.locator("#unsaved")).to_contain_text("The database is not answering.")
        unscripted.get_by_role("button", name="Add", exact=True).click()
        expect(unscripted.locator("main")).to_contain_text("That may not have been saved.")
        assert_accessible(form)
        expect(reader.get_by_text("this page may be out of date")).to_be_visible()
        assert reader.reload().status == 503
        expect(reader.get_by_role("heading")).to_have_text("The database is not answering.")

    expect(form.locator(".toast.success")).to_contain_text('Wren "<b>"')
    unscripted.locator("main").get_by_role("button", name="Try again").click()
    expect(unscripted.locator(".toast.success")).to_contain_text("Ivo")
    assert [row["name"] for row in play.rows("characters/")] == ["Mara", "Dov", 'Wren "<b>"', "Ivo"]


def test_a_tap_whose_answer_is_lost_counts_once_though_its_button_is_replaced(play, open_page):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    play.award(0)
    table = open_page()
    table.route("**/pin/*/", lose_the_answer, times=1)
    table.locator("button.pin").first.click()
    expect(table.locator("button.pinned")).to_be_visible()

    expect(table.locator(".toast.success")).to_have_count(1)
    expect(table.locator("#unsaved")).to_be_hidden()
    assert len(entries(play, "standing.pin")) == 1
