"""Operates one of the survey's uses in Chromium, and asserts what every control promises."""

from contextlib import contextmanager
from random import Random
from urllib.parse import parse_qs, urlsplit

from campaign.people.campaigns.services import edit_campaign
from tests.promises.controls.effects import Effects
from tests.promises.controls.filling import typed
from tests.promises.controls.hands import DOUBLE_TAP, Hands
from tests.promises.controls.pages import Page
from tests.promises.controls.scripts import operate_script_button
from tests.promises.controls.survey import same_chance
from tests.promises.world import rolled_back


class Operator:
    def __init__(self, world, server, page):
        self.world, self.server, self.page, self.hands = world, server, page, Hands(page)

    def fault_in(self, use):
        """What went wrong, if anything did."""
        for _ in range(4):
            self.hands.slowest = 0
            try:
                with self.at(use.visit):
                    self.operate(use)
            except Exception as error:
                fault = f"{use.visit.url}: {error}"
            else:
                return None
            # On a busy machine, two taps can land too far apart to be a double tap.
            if self.hands.slowest < DOUBLE_TAP * 0.9:
                break
        return fault

    @contextmanager
    def at(self, visit):
        with rolled_back():
            for step in visit.steps:
                step()
            self.page.context.clear_cookies()
            cookies = [
                {"name": n, "value": v, "url": self.server.url} for n, v in visit.cookies.items()
            ]
            self.page.context.add_cookies(cookies)
            try:
                self.page.goto(visit.url)
                self.hands.settle()
                yield
            finally:
                self.server.pause()

    def operate(self, use):
        if use.visit.after:
            self.operate(use.visit.after)
        if use.form is None:
            operate_script_button(self.hands, use.source)
            return
        form = self._form(use)
        unfiltered = self._words() if use.field_name else None
        shown = self.hands.fill(form, use)
        self.hands.settle()
        if use.field_name:
            self._filter(use, form, unfiltered)
            return
        if self.hands.confirm(form):
            self._type_on(use, form, shown)
        if use.form.visible() or use.form.has_preview:
            self._refresh(use, form)
        self._submit(use, form, shown)
        failed = [each for each in self.server.served if each.status >= 500]
        assert not failed, failed

    def _form(self, use):
        if use.field_name:
            return self.page.locator(f'form[data-source="{use.source}"]').first
        forms = self.page.locator(f'form:has(button[data-source="{use.source}"])')
        assert forms.count() > use.place, "The form is not on the page."
        # A part that loads after its page can put more of the same button before this one.
        its_own = forms.and_(self.page.locator(f'[action="{urlsplit(use.form.action).path}"]'))
        return its_own if its_own.count() == 1 else forms.nth(use.place)

    def _type_on(self, use, form, shown):
        """A ticked "Go ahead" outlasts a keystroke that changes nothing."""
        if boxes := [name for name in typed(use.filling) if name in shown]:
            box = form.locator(f'[name="{boxes[-1]}"]')
            box.press("End")
            box.press("Space")
            self.hands.settle()
            assert not form.locator(".confirm input:not(:checked)").count(), "Typing unticked it."

    def _refresh(self, use, form):
        """A co-GM changes something else while the form is being filled in."""
        previews = form.locator(".preview:has(*)").count()
        if not self.page.locator("#pulse").count():
            assert not previews, "Its page is not live, so its preview can go stale."
            return
        before = self.hands.entered(form)
        with self.server.lock, same_chance(f"elsewhere {use.name}"):
            if use.visit.url.startswith("/play/") or use.visit.side == "player":
                edit_campaign(self.world.co_gm.actor, name="Renamed meanwhile")
            else:
                self.world.add("cultures", f"Added meanwhile {len(self.server.served)}")
            began = len(self.server.served)
        self.page.evaluate("document.body.dispatchEvent(new Event('changed', { bubbles: true }))")
        self.hands.settle()
        since = self.server.served[began:]
        assert any(each.method == "GET" and each.status == 200 for each in since), "No refresh."
        assert not previews or any(each.is_preview for each in since), "Its preview went stale."
        after = self.hands.entered(form)
        assert after == before, f"A refresh changed {before} to {after}."

    def _submit(self, use, form, shown):
        button = form.locator(f'button[data-source="{use.source}"]').first
        with self.server.lock:
            effects, began = Effects(self.world, use.route), len(self.server.served)
        if use.expected_answer == "attachment":
            self.page.evaluate("window.downloading = true")
            with self.page.expect_download():
                self.hands.tap(button)
            return
        self._press(use, button, effects)
        if use.confirmed and self.page.locator(".confirm input:not(:checked)").count():
            # With no preview, it is the refusal that asks.
            self.hands.confirm(form)
            self._press(use, button, effects)
        page = Page(self.page.url, self.page.content())
        blocked = self.page.evaluate("window.blockedBy")
        assert not blocked, f"The browser blocked it, over “{blocked}”."
        sent = [e for e in self.server.served[began:] if e.method == "POST" and not e.is_preview]
        assert urlsplit(use.form.action).path in {each.path for each in sent}, "Nothing was sent."
        with self.server.lock:
            did, meant = (effects.kinds(), effects.change()), (use.kinds, use.change)
            stored = effects.stored()
        assert did == meant, f"It did {did}, not {meant}. {page.errors() or ''}"
        # A player's page says by itself that it has been looked at.
        expected = {urlsplit(use.form.action).path, *map(self.world.url, ("looked", "wiki-read"))}
        others = {each.path for each in sent} - expected
        assert not others, f"The second tap posted to {others}."
        assert not self.page.locator(".toast.error:visible").count(), page.errors()
        if use.expected_answer:
            assert page.html.count(use.expected_answer), "The page did not change."
        elif use.kinds:
            lost = [
                n for n, words in typed(use.filling).items() if n in shown and words not in stored
            ]
            assert not lost, f"What was typed in {lost} was not stored."
            assert self._was_told(use), "Nothing says what it did."

    def _press(self, use, button, effects):
        gap = Random(use.name).uniform(0.1, 0.3)
        self.hands.tap_twice(button, gap)
        if (asking := self.page.locator("dialog[open]")).count():
            with self.server.lock:
                assert not effects.kinds(), "It was done before it was confirmed."
            self.hands.tap_twice(asking.get_by_role("button", name="Go ahead"), gap)

    def _was_told(self, use):
        return self.page.locator(".toast.success").count() or use.route in SHOW_THEIR_RESULT

    def _filter(self, use, form, unfiltered):
        if (button := form.locator("button:not([type=button])")).count():
            self.hands.tap_twice(button, 0.1)
        blocked = self.page.evaluate("window.blockedBy")
        assert not blocked, f"The browser blocked it, over “{blocked}”."
        wanted = [each for each in use.filling[use.field_name] if each]
        queries = [parse_qs(each.query) for each in self.server.served if each.query]
        assert any(each.get(use.field_name, []) == wanted for each in queries), "Nothing was sent."
        assert self._words() != unfiltered, "The page stayed the same."
        if not form.count():  # a search box leads to the search page, which has its own form
            form = self.page.locator("main form[role=search]")
        if form.get_attribute("role") == "search":
            entered = self.hands.entered(form)["entered"]
            self.page.reload()
            assert self.hands.entered(form)["entered"] == entered, "A reload forgot the filter."

    def _words(self):
        return Page(self.page.url, self.page.content()).words()


# The page that these lead to says what happened, so they need no message.
SHOW_THEIR_RESULT = {"join"}
