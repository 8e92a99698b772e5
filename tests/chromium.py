"""A real browser. Any error in a page's console fails the test that caused it."""

import re
import shutil
import threading
import time
from contextlib import suppress

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from django.core.signals import request_finished, request_started
from playwright.sync_api import Error, Locator, expect, sync_playwright

WIDE = {"width": 1280, "height": 900}
PHONE = {"width": 375, "height": 720}
# Chromium and htmx log a refused, broken or superseded request too: the test's own business.
FAILED_REQUEST = re.compile("Failed to load resource|htmx: htmx:error: (Failed to fetch|timeout)")
# The headless shell does the same work in half the time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PROGRAM = next(filter(None, map(shutil.which, NAMES)), None)
ABSENT = "No Chromium on PATH. Install it, for example with `apt install chromium`."


# Playwright is quicker than any hand, so two taps on one spot would be taken for a double tap.
UNTIL_A_TAP_COUNTS = """async (control, tapped) => {
  control.scrollIntoViewIfNeeded(true);
  const { x, y, width, height } = control.getBoundingClientRect();
  const place = tapped ? [x + width / 2, y + height / 2] : [-1000, -1000];
  while (window.isSecondTap?.(...place)) await new Promise((go) => setTimeout(go, 25));
}"""


def unhurried(operate, *, tapped):
    def operated(control, *arguments, **options):
        with suppress(Error):  # the page was being left, and the action waits for the next one
            control.evaluate(UNTIL_A_TAP_COUNTS, tapped)
        return operate(control, *arguments, **options)

    return operated


def launch(playwright):
    assert PROGRAM, ABSENT
    return playwright.chromium.launch(executable_path=PROGRAM, args=["--disable-quic"])


@pytest.fixture(scope="session")
def chromium():
    if PROGRAM is None:
        pytest.skip(ABSENT)
    expect.set_options(timeout=15_000)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop in this thread, which Django would take for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        for name in ("click", "dblclick", "check", "press"):
            patch.setattr(Locator, name, unhurried(getattr(Locator, name), tapped=name != "press"))
        yield launch(playwright)


@pytest.fixture
def requests_finish():
    """A request can outlive its page. It would deadlock with the emptying of the database."""
    busy = set()

    def started(**_):
        busy.add(threading.current_thread())

    def finished(**_):
        busy.discard(threading.current_thread())

    request_started.connect(started)
    request_finished.connect(finished)
    yield
    for _ in range(100):
        time.sleep(0.05)
        if not any(each.is_alive() for each in busy - {threading.current_thread()}):
            break


@pytest.fixture
def window(chromium, requests_finish):
    """Opens pages, each with cookies of its own."""
    contexts, complaints = [], []

    def complain(message):
        if message.type == "error" and not FAILED_REQUEST.match(message.text):
            complaints.append(message.text)

    def open_window(base_url, size=WIDE, **options):
        contexts.append(chromium.new_context(base_url=base_url, viewport=size, **options))
        page = contexts[-1].new_page()
        page.on("console", complain)
        page.on("pageerror", lambda error: complaints.append(str(error)))
        return page

    yield open_window
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def browse(live_server, window):
    """Opens a page of the test database's server, signed in as a `Person`."""

    def open_page(person, path, size=WIDE, **options):
        page = window(live_server.url, size, **options)
        cookie = {"name": settings.SESSION_COOKIE_NAME, "value": person.web.session.session_key}
        page.context.add_cookies([{**cookie, "url": live_server.url}])
        page.goto(path)
        return page

    return open_page


def go_to(page, line, *tabs):
    """Choose a line of the GM's menu, and then any tabs."""
    page.get_by_role("navigation", name="Menu").get_by_role("link", name=line).click()
    for tab in tabs:
        page.get_by_role("navigation", name="Tabs").get_by_role("link", name=tab).click()


def open_tab(page, name):
    """Choose a tab of the player's app."""
    page.locator(".app-bar li").get_by_role("link", name=re.compile(f"^{name}")).click()
    expect(page.locator(f"#tab-{name}")).to_be_visible()


def add(page, what):
    """Choose a line of the page's Add menu."""
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_role("navigation", name="Add to this page").get_by_text(what).click()


def go_ahead(page):
    """Answer the question that a player is asked before what they cannot take back."""
    page.get_by_role("dialog").get_by_role("button", name="Go ahead").click()


def assert_accessible(page):
    """Axe finds nothing, and nothing makes the page scroll sideways."""
    report = Axe().run(page)
    assert report.violations_count == 0, f"{page.url}\n{report.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
