"""The GM shows things to phones and to the table screen, through the server that pushes."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from campaign.world.scene.services import set_scene
from tests.campaign.world.showing.props import picture_of
from tests.chromium import PHONE, WIDE, assert_accessible
from tests.table import furnished

TV = {"width": 1920, "height": 1080}
# Less than the pause between polls while the server pushes.
PUSHED = {"timeout": 6_000}


@pytest.fixture
def table(transactional_db):
    return furnished()


@pytest.fixture
def browse(front, window):
    def open_page(person, path, size=WIDE):
        page = window(front.url, size)
        cookie = {"name": settings.SESSION_COOKIE_NAME, "value": person.web.session.session_key}
        page.context.add_cookies([{**cookie, "url": front.url}])
        page.goto(path)
        return page

    return open_page


def test_a_picture_goes_to_one_phone_and_then_to_the_table_screen(table, browse, window, front):
    place = table.add("locations", "Heron Landing")
    picture_of(table, place, caption="At dusk")
    set_scene(table.gm.actor, location=place)
    gm = browse(table.gm, table.url("screen-links"))
    gm.get_by_role("button", name="Make a link").click()
    tv = window(front.url, TV)
    tv.goto(gm.get_by_role("link", name="Open the screen").get_attribute("href"))
    assert_accessible(gm)
    pia = browse(table.player, table.url("play"), PHONE)
    raf = browse(table.other_player, table.url("wiki"), PHONE)
    shown = {page: page.get_by_role("heading", name="At dusk") for page in (pia, raf, tv)}

    gm.goto(table.url("table"))
    gm.get_by_role("link", name="Show At dusk to…").click()
    gm.get_by_role("button", name="Show Mara").click()
    expect(shown[pia]).to_be_visible(**PUSHED)
    assert shown[raf].count() == shown[tv].count() == 0

    gm.get_by_role("button", name="Show now At dusk").dblclick()
    for page, heading in shown.items():
        expect(heading).to_be_visible(**PUSHED)
        expect(page.locator("img.shown")).not_to_have_js_property("naturalWidth", 0)
        assert_accessible(page)
    pia.get_by_text("Your GM is showing you").click()
    pia.goto(table.url("wiki"))
    expect(shown[pia]).to_be_hidden()
    pia.get_by_text("On show: At dusk").click()
    expect(shown[pia]).to_be_visible()

    gm.get_by_role("button", name="Put away At dusk").click()
    for heading in shown.values():
        expect(heading).to_be_hidden(**PUSHED)
    expect(tv.get_by_role("heading", name="Heron Landing")).to_be_visible()

    tv.get_by_role("button", name="Full screen").click()
    expect(tv.locator(":fullscreen")).to_have_count(1)

    gm.goto(table.url("screen-links"))
    gm.get_by_role("button", name="Revoke The TV").click()
    expect(tv.get_by_role("heading", name="This screen is off")).to_be_visible(**PUSHED)


def test_a_page_polls_slowly_while_it_is_pushed_to_and_a_hidden_one_lets_go(table, browse):
    page, polls, closed = browse(table.player, table.url("wiki")), [], []
    with page.expect_response("**/pushes/"):
        page.goto(table.url("play"))
    page.on("request", lambda request: "x-seen" in request.headers and polls.append(request))
    page.on("requestfailed", lambda request: closed.append(request.url))
    page.wait_for_timeout(6_000)
    assert len(polls) <= 2

    closed.clear()
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    table.gm.api.post("showing/show/", subject=table.oda)
    expect(page.get_by_role("heading", name="Oda")).to_be_visible(**PUSHED)
    assert [url.endswith("/pushes/") for url in closed] == [True]
