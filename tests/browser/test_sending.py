"""A write counts once, is kept until the server has it, and saves what its preview showed."""

import pytest
from playwright.sync_api import expect

from campaign.core.journal.models import Entry
from tests.browser.test_table import compose
from tests.chromium import PHONE, assert_accessible


def record(page):
    page.get_by_role("button", name="Record", exact=True).click()


def summaries(table, kind="standing.change"):
    entries = Entry.objects.filter(campaign=table.campaign, kind=kind).order_by("serial")
    return list(entries.values_list("summary", flat=True))


def no_refresh(page):
    """Hold back the page's polls, so that it stays as it is."""
    page.route(page.url, lambda route: route.fulfill(status=204))


@pytest.mark.parametrize("pause", [100, 300])
def test_a_double_tap_on_undo_undoes_one_entry(table, browse, pause):
    for points in (100, 200, 300):
        table.change(table.mara, table.pike, points=points)
    page = browse(table.gm, table.url("journal"))
    box = page.get_by_role("button", name="Undo").first.bounding_box()
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    page.wait_for_timeout(pause)
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    expect(page.locator("#live").get_by_role("button", name="Redo")).to_be_visible()
    page.wait_for_timeout(500)
    assert table.standing(table.mara, table.pike) == "Neutral 300"


def test_a_tap_on_something_else_ends_a_double_tap(table, browse):
    table.add("clocks", "Flood", segments=4)
    page = browse(table.gm, table.url("table"))
    page.evaluate("DOUBLE_TAP.milliseconds = 60_000")  # so that every tap is soon after the last
    for filled in (1, 2):
        page.get_by_role("button", name="Tick: Flood").click()
        expect(page.locator("#clocks")).to_contain_text(f"{filled} of 4")
        page.get_by_role("heading", level=1).click()


def test_each_undo_can_be_redone_from_the_table_after_its_message_has_gone(table, browse):
    for points in (100, 200):
        table.change(table.mara, table.pike, points=points)
    page = browse(table.gm, table.url("table"))
    for points in ("+200", "+100"):
        page.locator("#margin li", has_text=points).get_by_role("button", name="Undo").click()
        expect(page.locator("#margin li").filter(has_text="Undone:")).to_contain_text(points)
    page.reload()
    for points in ("+100", "+200"):
        page.locator("#margin li", has_text=points).get_by_role("button", name="Redo").click()
    expect(page.get_by_role("row", name="Pike")).to_contain_text("300")
    expect(page.locator("#margin").get_by_role("button", name="Redo")).to_have_count(0)


def test_undoing_a_new_entry_from_its_own_page_leads_to_the_table(table, browse):
    page = browse(table.gm, table.url("individuals-add"))
    page.get_by_label("Name", exact=True).fill("Wren")
    page.get_by_role("button", name="Add", exact=True).click()
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(page).to_have_url(table.url("table"))
    page.locator(".toast").get_by_role("button", name="Redo").click()
    expect(page.locator("#margin")).to_contain_text("Wren")


def test_acts_made_without_a_network_are_all_saved_in_order(table, browse):
    page = browse(table.gm, table.url("table"), PHONE)
    page.route("**" + table.url("change"), lambda route: route.abort())
    for waiting, (name, level) in enumerate([("Pike", "Token"), ("Oda", "Generous")], 1):
        compose(page, name, level)
        record(page)
        expect(page.locator("#unsaved li")).to_have_count(waiting)
    page.reload()
    expect(page.locator("#unsaved li").first).to_contain_text("Pike · Token")
    assert_accessible(page)

    page.unroute("**" + table.url("change"))
    compose(page, "Night Barges", "Token")
    record(page)
    expect(page.get_by_role("row", name="Night Barges")).to_contain_text("325")
    expect(page.locator("#unsaved")).to_be_hidden()
    expect(page.get_by_label("With", exact=True)).to_have_value("")
    names = ["Pike", "Oda", "Night Barges"]
    assert [name in line for name, line in zip(names, summaries(table), strict=True)] == [True] * 3


def test_a_form_that_hangs_is_kept_and_then_sent_by_itself(table, browse):
    page = browse(table.gm, table.url("individuals-add"))
    page.evaluate("htmx.config.defaultTimeout = 300")
    hung = []

    def hang_the_first_post(route):
        if route.request.method == "POST" and not (hung or "x-preview" in route.request.headers):
            hung.append(route)
        else:
            route.continue_()

    page.route(page.url, hang_the_first_post)
    page.get_by_label("Name", exact=True).fill("Wren")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator("#unsaved")).to_contain_text("The server is not answering.")
    page.evaluate("htmx.config.defaultTimeout = 20000")
    expect(page.get_by_role("heading", name="Wren")).to_be_visible()
    expect(page.locator("#unsaved")).to_be_hidden()


def test_a_kept_act_that_is_refused_says_why_and_signing_out_warns_of_it(table, browse):
    page = browse(table.gm, table.url("table"))
    page.route("**" + table.url("change"), lambda route: route.abort())
    compose(page, "Pike", "Token")
    record(page)
    expect(page.locator("#unsaved")).to_be_visible()
    table.edit("individuals", table.pike, archived=True)
    page.goto("/account/")
    page.unroute("**" + table.url("change"))
    expect(page.locator("#unsaved")).to_contain_text("Pike is archived")

    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("dialog")).to_contain_text("will be lost if you sign out")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#unsaved li")).to_have_count(1)
    page.get_by_role("button", name="Sign out").click()
    page.get_by_role("button", name="Go ahead").click()
    expect(page.get_by_label("Password")).to_be_visible()
    assert "Pike" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_preview_follows_a_co_gm_and_keeps_its_tick(table, browse):
    table.change(table.mara, table.barges, points=-31_000)
    page = browse(table.gm, table.url("table"))
    compose(page, "Night Barges", "Treasonous")
    confirmation = page.get_by_label("Go ahead")
    confirmation.check()
    with page.expect_response(lambda response: "x-preview" in response.request.headers):
        page.get_by_label("What happened").fill("A betrayal")
    table.change(table.dov, table.barges, points=111)
    expect(page.locator(".preview")).to_contain_text("Dov with Night Barges: Neutral 111")
    expect(confirmation).to_be_checked()


def test_record_saves_no_result_that_was_not_shown(table, browse):
    page = browse(table.gm, table.url("table"))
    no_refresh(page)
    compose(page, "Pike", "Token")
    expect(page.locator(".preview")).to_contain_text("Mara with Pike: Neutral 0 → Neutral 325")
    table.change(table.mara, table.pike, points=6_400)
    record(page)
    expect(page.get_by_role("alert")).to_contain_text("has changed since your preview")
    expect(page.locator(".preview")).to_contain_text("Mara with Pike: Neutral 6,400 → Liked")
    assert table.standing(table.mara, table.pike) == "Neutral 6,400"

    table.change(table.mara, table.barges, points=1)  # it has no bearing, so it stops nothing
    record(page)
    expect(page.locator(".toast.success")).to_contain_text("Pike")
    assert table.standing(table.mara, table.pike).startswith("Liked")


def test_an_extra_target_can_be_removed(table, browse):
    page = browse(table.gm, table.url("table"))
    for lines, name in enumerate(["Pike", "Oda", "Night Barges"], 2):
        compose(page, name, "Token")
        page.get_by_role("button", name="Another target").click()
        expect(page.locator(".line")).to_have_count(lines)
    page.get_by_role("button", name="Remove this target").first.click()
    expect(page.locator(".preview")).not_to_contain_text("Oda")
    record(page)
    expect(page.get_by_role("row", name="Night Barges")).to_contain_text("325")
    assert table.standing(table.mara, table.ferrymen) == "Neutral 0"


def test_the_journal_s_filter_works_with_show_all_and_outlasts_a_reload(table, browse):
    page = browse(table.gm, table.url("journal"))
    page.locator("main").get_by_role("searchbox").fill("Barges")
    for _ in range(2):
        expect(page.locator("#live .summary")).to_have_count(1)
        expect(page.locator("main").get_by_role("searchbox")).to_have_value("Barges")
        page.reload()


def test_back_after_a_refused_form_shows_a_page(table, browse):
    page = browse(table.gm, table.url("individuals-add"))
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    page.get_by_role("link", name="Cancel").click()
    page.go_back()
    expect(page.get_by_role("heading", name="New Individual")).to_be_visible()

    page.goto("/account/password/")
    page.locator("main form").evaluate("form => form.submit()")
    expect(page.locator(".errorlist").first).to_be_visible()
    page.get_by_role("link", name="Tablekeep").click()
    page.go_back()
    expect(page.get_by_label("New password").first).to_be_visible()


def test_a_page_that_the_browser_keeps_for_back_is_emptied_and_asked_for_again(table, browse):
    """WebKit keeps such pages. Chromium does not, so it is told that it has."""
    table.edit("individuals", table.pike, gm_notes="She is the heir")
    page = browse(table.gm, table.url("individuals-show", table.pike))
    kept = "name => dispatchEvent(new PageTransitionEvent(name, { persisted: true }))"
    no_refresh(page)
    page.evaluate(kept, "pagehide")
    assert "heir" not in page.content()
    page.unroute(page.url)
    page.context.clear_cookies()
    page.evaluate(kept, "pageshow")
    expect(page.get_by_label("Password")).to_be_visible()


def test_real_times_are_on_the_reader_s_clock_after_a_refresh_too(table, browse):
    page = browse(table.gm, table.url("journal"), timezone_id="Asia/Kathmandu")
    entry = table.change(table.mara, table.pike, points=1)
    minute = (entry.at.minute + 45) % 60
    expect(page.locator("li", has_text="with Pike").locator("time")).to_contain_text(
        f":{minute:02}"
    )
    expect(page.locator("main")).not_to_contain_text("UTC")
