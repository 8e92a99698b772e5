"""A person at a page in Chromium: typing, picking, ticking and tapping."""

import time

from playwright.sync_api import Error

# Counts what the page is waiting for: requests, short timers, and the next page.
WATCH = """(() => {
  const waits = new Set();
  const { fetch: get, setTimeout: later, clearTimeout: cancel } = window;
  window.fetch = (...given) => {
    const answer = get(...given);
    waits.add(answer);
    answer.catch(() => {}).finally(() => waits.delete(answer));
    return answer;
  };
  window.setTimeout = (act, delay = 0, ...given) => {
    const id = later(() => { waits.delete(id); act(...given); }, delay);
    if (delay < 500) waits.add(id);
    return id;
  };
  window.clearTimeout = (id) => { waits.delete(id); cancel(id); };
  navigation.addEventListener("navigate", ({ destination }) => {
    if (!destination.sameDocument && !window.downloading) waits.add("the next page");
  });
  const busy = () => waits.size || document.readyState !== "complete"
    || (document.querySelector(".htmx-request") && !document.querySelector("dialog[open]"));
  window.settled = async () => {
    for (let calm = 0, until = Date.now() + 60000; calm < 2; calm = busy() ? 0 : calm + 1) {
      if (Date.now() > until) return false;
      await new Promise((go) => later(go, 10));
    }
    return true;
  };
  addEventListener("invalid", ({ target }) => (window.blockedBy = target.name), true);
  window.print = () => (window.printed = true);
})()"""
ENTERED = """(form) => ({
  entered: [...form.querySelectorAll("input:not([type=hidden]), select, textarea, .picked input")]
    .map((each) => [each.name, each.value, each.checked ?? false]),
  focus: form.contains(document.activeElement) ? document.activeElement.name : null,
})"""
UNOPENED = "xpath=ancestor::details[not(@open)][1]/summary"
# A tap that follows another sooner than this is taken for the second half of a double tap.
DOUBLE_TAP = 0.5


class Hands:
    def __init__(self, page):
        self.page, self.tapped = page, 0
        # The longest that a double tap has taken, in seconds.
        self.slowest = 0
        page.add_init_script(WATCH)
        page.set_default_timeout(20_000)

    def settle(self):
        while True:
            try:
                assert self.page.evaluate("settled()"), "The page never stopped waiting."
                return
            except Error as error:
                if "navigat" not in error.message:
                    raise

    def reach(self, control):
        """Open the folds that it is in, and say whether it then shows."""
        if control.is_visible():
            return True
        while (folds := control.locator(UNOPENED)).count() and folds.is_visible():
            folds.click()
        return control.is_visible()

    def fill(self, form, use):
        """Returns the names of the fields that it could see, and so filled in."""
        fields = [(use.form.fields[name], values) for name, values in use.filling.items()]
        # Choices come first, since they decide which boxes show.
        fields.sort(key=lambda each: not each[0].options)
        return [field.name for field, values in fields if self._put(form, field, values)]

    def _put(self, form, field, values):
        controls = form.locator(f'[name="{field.name}"]:not([type=hidden])')
        if field.kind in ("checkbox", "radio"):
            return self._tick(controls, field, values)
        box = controls.first
        if not self.reach(box):
            return False
        if field.kind == "select":
            box.select_option(values)
        elif field.kind == "file":
            box.set_input_files([{"name": n, "mimeType": "", "buffer": b} for n, b in values])
        elif field.kind == "picker" and values[0]:
            box.fill(values[0][:-1])
            self.settle()
            suggested = box.locator("xpath=..").locator("[data-pick]")
            names = suggested.evaluate_all("(all) => all.map((each) => each.dataset.pick)")
            assert values[0] in names, f"{values[0]} is not suggested for {field.name}."
            self.tap(suggested.nth(names.index(values[0])))
        else:
            box.fill(values[0])
        return True

    def _tick(self, controls, field, values):
        untick = [each for each in field.values if field.kind == "checkbox" and each not in values]
        for value in values + untick:
            box = controls.nth(field.options.index(value))
            label = box.locator("xpath=ancestor::label[1]")
            target = label if label.count() else box
            if not self.reach(target):
                return False
            if box.is_checked() != (value in values):
                self.tap(target)
        return True

    def confirm(self, form):
        """Tick each "Go ahead", and say whether there was one."""
        boxes = form.locator(".confirm input:not(:checked)")
        for _ in range(count := boxes.count()):
            self.tap(boxes.first)
            self.settle()
        return count

    def entered(self, form):
        return form.evaluate(ENTERED)

    def aim(self, control):
        """Bring it under the mouse, where nothing covers it."""
        assert self.reach(control), "It cannot be seen."
        control.hover()
        box = control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if self.tapped and max(abs(a - b) for a, b in zip(spot, self.spot, strict=True)) < 50:
            time.sleep(max(0, self.tapped + DOUBLE_TAP + 0.05 - time.monotonic()))
        self.spot = spot

    def tap(self, control):
        self.aim(control)
        self.page.mouse.click(*self.spot)
        self.tapped = time.monotonic()

    def tap_twice(self, control, gap):
        """The second lands on whatever is in that place by then."""
        self.aim(control)
        began = time.monotonic()
        self.page.mouse.click(*self.spot)
        time.sleep(max(0, began + gap - time.monotonic()))
        self.page.mouse.click(*self.spot)
        self.tapped = time.monotonic()
        self.slowest = max(self.slowest, self.tapped - began)
        self.settle()
