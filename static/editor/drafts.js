// A text that is edited in place: the server keeps what is typed, until it is saved or discarded.
import { boxOf, fieldsOf, say, send } from "./box.js";

const BOX = "textarea[data-draft]";
const PAUSE = 400;
const RETRY = 4000;
// A browser finishes sending after the page has closed, but only up to 64 kB in all.
const OUTLIVES_PAGE = 30_000;
// For each box that holds more than the server has, the timer that will send it.
const waiting = new Map();
// One at a time, so that an older draft never lands on a newer one.
let sending = Promise.resolve();

function keepSoon(box, delay) {
  clearTimeout(waiting.get(box));
  waiting.set(box, setTimeout(() => (sending = sending.then(() => keep(box))), delay));
}

// A page that is closing runs no more timers.
function keepNow() {
  for (const [box, timer] of waiting) {
    clearTimeout(timer);
    sending = sending.then(() => keep(box));
  }
}

async function keep(box) {
  if (!box.isConnected) return void waiting.delete(box);
  const timer = waiting.get(box);
  if (timer === undefined) return;
  const fields = fieldsOf(box);
  const options = { signal: AbortSignal.timeout(20_000), keepalive: String(fields).length < OUTLIVES_PAGE };
  const response = await send(box.dataset.draft, fields, options).catch(() => null);
  if (waiting.get(box) !== timer) return;
  if (response?.ok) {
    waiting.delete(box);
    if (!box.closest(".editor").querySelector(".said.failed:not([data-of-draft])")) say(box, "Draft kept");
  } else {
    say(box, "Your draft has not reached the server. Keep this page open.", true);
    box.closest(".editor").querySelector(".said").dataset.ofDraft = "";
    keepSoon(box, RETRY);
  }
}

on("input", BOX, (box) => {
  box.form.dataset.changed = "";
  if (!waiting.has(box)) say(box, "");
  keepSoon(box, PAUSE);
});
document.addEventListener("visibilitychange", keepNow);
addEventListener("beforeunload", (event) => {
  keepNow();
  if ([...waiting.keys()].some((box) => box.isConnected)) event.preventDefault();
});
// From here saving.js keeps it, and a refusal comes back in a new box.
on("htmx:before:request", "form.writing", (form, { target }) => {
  if (target !== form) return;
  clearTimeout(waiting.get(boxOf(form)));
  waiting.delete(boxOf(form));
});

on("click", "[data-discard]", async (button, event) => {
  event.preventDefault();
  const box = boxOf(button);
  if ("changed" in box.form.dataset) {
    if (!(await ask("Throw away what you have typed?"))) return;
    clearTimeout(waiting.get(box));
    waiting.delete(box);
    const fields = fieldsOf(box);
    fields.set("discard", "on");
    const response = await send(box.dataset.draft, fields).catch(() => null);
    if (!response?.ok) return say(box, "The server is not answering, so your draft is still kept.", true);
  }
  if (button.href) return location.assign(button.href);
  const editable = box.closest(".editable");
  box.form.remove();
  editable.querySelector("[data-edit]").focus();
});

// The focus goes into the box when it opens, and back to its Edit link once it is saved.
function enter(box) {
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
}
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const key = ctx.sourceElement.closest?.("[data-edit]")?.closest(".editable").id ?? ctx.sourceElement.id?.replace(/^writing-/, "text-");
  const editable = key?.startsWith("text-") && document.getElementById(key);
  if (!editable) return;
  const box = editable.querySelector(BOX);
  if (!box) return editable.querySelector("[data-edit]").focus({ preventScroll: true });
  if (ctx.request.method === "POST") keepSoon(box, 0);
  else enter(box);
});
// The first box on a page opens before this script has arrived.
const opened = [...document.querySelectorAll(BOX)].find((box) => !("changed" in box.form.dataset));
if (opened && !document.activeElement.matches("input, textarea")) enter(opened);
if (opened && opened.value !== opened.defaultValue) opened.dispatchEvent(new Event("input", { bubbles: true }));
