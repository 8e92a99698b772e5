"""Every screen in the resolver passes axe, fits its window and takes the keyboard's focus.

On a phone, each button is high enough for a thumb.

Each is drawn in turn in one open page, since loading axe costs more than running it. So no script
runs here: previews and refusals are checked in the tests that reach them.
"""

import re
from pathlib import Path
from pprint import pformat
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT
from django.contrib.staticfiles import finders
from django.test import Client

from campaign.core.rows.models import NAME_LENGTH
from campaign.people.accounts.services import create_account, password_reset_path
from tests.chance import seeded_dice
from tests.chromium import PHONE, WIDE
from tests.people import PASSWORD
from tests.promises.routes import CAMPAIGN_ROUTES, reachable
from tests.promises.watch import SITE_ROUTES
from tests.promises.world import CAMPAIGN_MODELS, SAMPLES, World, rolled_back

STATIC = Path(finders.find("tablekeep.css")).parent
# Every page's styles, with those that all pages share first.
STYLES = sorted(STATIC.rglob("*.css"), key=lambda path: (path.stem != "tablekeep", path.stem))
STAGE = '<!doctype html><meta charset="utf-8">' + "".join(
    f'<link rel="stylesheet" href="/static/{path.relative_to(STATIC)}">' for path in STYLES
)
FAULTS = """async ({ html, rules }) => {
  const sent = new DOMParser().parseFromString(html, "text/html");
  for (const fold of sent.querySelectorAll(".part, .fold")) fold.open = true;
  document.documentElement.lang = sent.documentElement.lang;
  document.title = sent.title;
  document.body = sent.body;
  const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  for (const button of document.querySelectorAll("button, .button, .chips label")) {
    if (innerWidth < 500 && button.checkVisibility() && button.offsetHeight < 44) {
      faults.push(`too low to tap: ${button.outerHTML}`);
    }
  }

  window.tried ??= new Set();
  const controls = ":is(a[href], button, input, select, textarea, summary):not(:disabled)";
  for (const control of document.querySelectorAll(controls)) {
    const { parentElement: parent, tagName, className, type, tabIndex } = control;
    const kind = [parent.className, tagName, className, type, tabIndex].join();
    if (tried.has(kind) || !control.checkVisibility()) continue;
    tried.add(kind);
    control.focus({ focusVisible: true, preventScroll: true });
    const ring = getComputedStyle(control.closest(".chips label") ?? control).outlineStyle;
    // A toolbar is one stop for Tab, and the arrow keys move within it.
    const stop = control.closest("[role=toolbar]")?.querySelector("button:not([tabindex='-1'])");
    if ((tabIndex < 0 && !stop) || document.activeElement !== control || ring === "none") {
      faults.push(`no focus: ${control.outerHTML}`);
    }
    control.blur();
  }

  if (rules) {
    const quick = { preload: false, selectors: false, resultTypes: ["violations"] };
    const { violations } = await axe.run({ ...quick, ...rules });
    faults.push(...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
  }
  document.body.replaceChildren(); // or Chromium would paint it
  return faults;
}"""
# Each name on the page becomes the longest that is allowed, with nowhere to break it.
WIDENED = """({ html, names, longest }) => {
  document.body = new DOMParser().parseFromString(html, "text/html").body;
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const name = new RegExp(names, "g");
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(name, longest);
  const wide = document.documentElement.scrollWidth > innerWidth;
  const past = (each) =>
    each.getBoundingClientRect().right > innerWidth && !each.closest(".scroll *");
  const culprits = [...document.querySelectorAll("body *")].filter((each) => wide && past(each));
  const culprit = culprits.findLast((each) => each.textContent.includes(longest)) ?? document.body;
  const place = [culprit.parentElement.parentElement, culprit.parentElement, culprit];
  const path = place.map((each) => [each?.localName, ...(each?.classList ?? [])].join("."));
  document.body.replaceChildren();
  return wide ? [`a long name widens it: ${path.join(" > ")}`] : [];
}"""
CONTRAST = {"runOnly": ["color-contrast"]}
ALL_BUT_CONTRAST = {"rules": {"color-contrast": {"enabled": False}}}


class Stage:
    def __init__(self, window, size, scheme):
        self.page = window("http://localhost", size, color_scheme=scheme)
        self.page.route("**/*", self._serve)
        self.page.goto("/")
        self.page.evaluate("document.fonts.load('600 1em Alegreya')")
        self.page.evaluate(AXE_SCRIPT)

    @staticmethod
    def _serve(route):
        if name := urlsplit(route.request.url).path.partition("/static/")[2]:
            route.fulfill(path=finders.find(name))
        else:
            route.fulfill(body=STAGE, content_type="text/html")

    def faults(self, html, rules=None):
        return self.page.evaluate(FAULTS, {"html": html, "rules": rules})

    def widened_by(self, html, names):
        pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        sent = {"html": html, "names": rf"\b({pattern})\b", "longest": "m" * NAME_LENGTH}
        return self.page.evaluate(WIDENED, sent)


def names_in(world):
    named = (m for m in CAMPAIGN_MODELS if "name" in {field.name for field in m._meta.fields})
    rows = (m.objects.filter(campaign=world.campaign).values_list("name", flat=True) for m in named)
    return {world.campaign.name}.union(*rows) - {""}


def visits(world):
    pages = [route for route in CAMPAIGN_ROUTES if not route.is_api]
    for route, path in reachable(world, pages):
        yield route.name, route.owner(world).web, path
    if world.covers(None):
        yield from ((r.name, world.gm.web, r.pattern) for r in SITE_ROUTES if not r.is_api)
        yield "a newcomer's home", world.stranger.web, "/"
        yield "join", Client(), f"/join/{world.gm.api.post('invites/').json()['code']}/"
        yield "a dead invite", Client(), "/join/dead/"
        yield "reset-password", Client(), password_reset_path(create_account("Ivo", PASSWORD))


def screens(world):
    for name, client, path in visits(world):
        answer = client.get(path, follow=True)
        if b'<main id="main"' in answer.content:
            yield name, answer.text, {template.name for template in answer.templates}


def elements(html):
    """Each tag, with each attribute that it is given."""
    found = set(re.findall(r"<(\w+)([^>]*)>", html))
    return {(tag, name) for tag, rest in found for name in re.findall(r' ([\w-]+)="', rest)}


def classes(html):
    return {name for names in re.findall(r' class="([^"]*)"', html) for name in names.split()}


def covering(parts):
    """A few screens that between them have every part. Most are one form or list, reworded."""
    left = set().union(*parts.values())
    while left:
        best = max(parts, key=lambda name: len(parts[name] & left))
        left -= parts[best]
        yield best


def test_every_screen_is_accessible(db, window):
    pages, parts, names = {}, {}, {}
    for sample, build in SAMPLES.items():
        with rolled_back(), seeded_dice():
            world = World(build)
            names[sample] = names_in(world)
            for name, html, templates in screens(world):
                pages[sample, name], parts[sample, name] = html, templates | elements(html)
    assert {("salt-road", "table"), ("worgav", "play")} < pages.keys()

    phone, desk = Stage(window, PHONE, "light"), Stage(window, WIDE, "dark")
    every_part = set(covering(parts))
    faults = {
        name: phone.faults(html, ALL_BUT_CONTRAST if name in every_part else None)
        for name, html in pages.items()
    }
    for (sample, name), html in pages.items():
        faults[sample, name] += phone.widened_by(html, names[sample])
    for name in covering({name: classes(html) for name, html in pages.items()}):
        faults[name] += phone.faults(pages[name], CONTRAST) + desk.faults(pages[name], CONTRAST)
    assert not (faulty := {name: found for name, found in faults.items() if found}), pformat(faulty)


def test_planted_faults_are_found(window):
    page = """<html lang="en"><title>Faults</title><main><h1>Faults</h1>
        <button tabindex="-1">Skipped</button><input><svg width="999" aria-hidden="true"></svg>
        <p class="primary"><small>Faint on green</small></p>
        <button style="min-height: 0 !important">Low</button></main>"""
    stage = Stage(window, PHONE, "dark")
    faults = stage.faults(page, ALL_BUT_CONTRAST) + stage.faults(page, CONTRAST)
    found = {fault.split(":")[0] for fault in faults}
    assert found == {"scrolls sideways", "too low to tap", "no focus", "label", "color-contrast"}
    badge = '<p>Mara <span class="badge">Ferrymen</span></p>'
    assert not stage.widened_by(badge, {"Mara"})
    assert stage.widened_by(badge.replace("span", "pre"), {"Ferrymen"})
