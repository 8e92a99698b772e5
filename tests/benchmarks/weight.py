"""The bytes that Chromium fetches to show the Table, with nothing in its cache."""

from django.conf import settings
from playwright.sync_api import sync_playwright

from tests.benchmarks.report import figure
from tests.benchmarks.stage import GROWTHS
from tests.chromium import WIDE, launch


def measure(stage):
    worlds = [stage.world(name) for name in GROWTHS]
    # Made first, since Django refuses to query from inside Playwright's event loop.
    tables = [(w.campaign.name, w.url("table"), w.gm.web.session.session_key) for w in worlds]
    with stage.web() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for name, path, session in tables:
            page, fetched = browser.new_page(viewport=WIDE), []
            cookie = {"name": settings.SESSION_COOKIE_NAME, "value": session, "url": server}
            page.context.add_cookies([cookie])
            # The stream of pushed events never finishes, and so is not counted.
            page.on("requestfinished", lambda request, fetched=fetched: fetched.append(request))
            assert page.goto(server + path, wait_until="networkidle").url == server + path
            # A font or an icon is fetched only once it has to be drawn.
            page.screenshot()
            sizes = [request.sizes() for request in list(fetched)]
            total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
            note = f"{len(sizes)} requests; the page is {sizes[0]['responseBodySize'] / 1e3:.0f} KB"
            yield figure(f"The Table of {name}, cold", total / 1e3, "KB", most=150, note=note)
            page.close()
