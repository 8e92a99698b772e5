from playwright.sync_api import expect

from tests.chromium import PHONE, WIDE, assert_accessible, go_to, open_tab


def assert_accessible_at_any_width(page):
    for size in (PHONE, WIDE):
        page.set_viewport_size(size)
        assert_accessible(page)


def test_a_game_session_is_opened_a_day_passes_and_its_recap_is_shared(table, browse):
    page, phone = (
        browse(table.gm, table.url("table")),
        browse(table.player, table.url("play"), PHONE),
    )
    page.get_by_role("button", name="Open session").click()
    expect(page.locator("#bar")).to_contain_text("Act I · Game session 1 · 1 Thaw, year 1")
    page.get_by_role("button", name="Advance day").click()
    expect(phone.get_by_text("2 Thaw, year 1")).to_be_visible()

    go_to(page, "Sessions", "Calendar")
    page.get_by_role("link", name="Advance to 14").click()
    expect(page.get_by_text("2 Thaw, year 1 → 14 Thaw, year 1")).to_be_visible()
    page.get_by_role("button", name="Advance").click()
    expect(page.locator(".toast.success")).to_contain_text("14 Thaw, year 1")

    go_to(page, "Sessions", "Recaps and acts")
    page.get_by_role("link", name="Notes and recap").click()
    page.get_by_label("Recap, for the players").fill("You crossed in the fog.")
    page.get_by_label("Share the title").check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_label("Share the title")).to_have_count(0)
    page.wait_for_load_state()
    assert_accessible_at_any_width(page)
    open_tab(phone, "Story")
    expect(phone.get_by_text("You crossed in the fog.", exact=True)).to_be_visible()
    phone.get_by_role("link", name="The story so far").click()
    expect(phone.get_by_text("You crossed in the fog.", exact=True)).to_be_visible()
    assert_accessible(phone)


def test_an_act_is_reviewed_by_a_real_worker_and_the_player_gets_a_recap(worker, table, browse):
    page, phone = (
        browse(table.gm, table.url("table")),
        browse(table.player, table.url("play"), PHONE),
    )
    for effect, steps, button in [("Helped", "1", "Record"), ("Harmed", "3", "Save for act end")]:
        page.get_by_role("link", name="Helped or harmed").click()
        page.get_by_label("Mara").check()
        page.get_by_label(effect, exact=True).check()
        page.get_by_label("Whom").fill("ferr")
        page.get_by_label("Steps").fill(steps)
        expect(page.locator(".preview")).to_contain_text("Mara with Ferrymen")
        assert_accessible(page)
        page.get_by_role("button", name=button).click()

    page.get_by_role("link", name="End act").click()
    page.get_by_role("button", name="Begin the review").click()
    expect(page.get_by_text("0 of 1 decided")).to_be_visible()
    assert_accessible_at_any_width(page)
    page.get_by_role("button", name="Accept Mara with Ferrymen").click()
    expect(page.get_by_text("1 of 1 decided")).to_be_visible()

    page.goto(table.url("table"))
    page.get_by_role("link", name="The review of Act I is ready").click()
    open_tab(phone, "World")
    expect(phone.locator(".rating")).to_contain_text("Renown 1")
    page.get_by_role("button", name="Commit").click()
    expect(page.get_by_text("Act II has opened")).to_be_visible()
    open_tab(phone, "Story")
    phone.get_by_text("Recap of Act I").click()
    expect(phone.locator(".told")).to_contain_text("Renown 1 → Renown 0 (dormant)")
    open_tab(phone, "World")
    expect(phone.locator(".rating")).to_have_text("Renown 0, dormant")
    assert_accessible(phone)


def test_the_browser_asks_before_it_leaves_a_recap_unsaved(table, browse):
    session = table.gm.api.post("game-sessions/").json()["id"]
    page = browse(table.gm, table.url("write-up", session))
    recap = page.get_by_label("Recap, for the players")
    recap.click()
    recap.fill("You crossed in the fog.")
    asked = []
    page.on("dialog", lambda question: (asked.append(question.type), question.dismiss()))

    with page.expect_event("dialog"):
        page.evaluate("location.reload()")
    expect(recap).to_have_value("You crossed in the fog.")

    page.get_by_role("button", name="Save").click()
    page.wait_for_url(f"**{table.url('story')}")
    assert asked == ["beforeunload"]
