// Keeps an open page up to date, without disturbing what its reader is doing.
const beingTyped = new WeakSet();
const toggled = new WeakSet();
on("input", "form", (form) => beingTyped.add(form));
on("reset", "form", (form) => beingTyped.delete(form));
on("click", "summary", (summary) => toggled.add(summary.parentElement));

// A refresh changes the page in place, so focus, a half-made tap and an open menu all stay.
const keepInput = {
  htmx_before_morph_node(element, { newNode }) {
    // htmx pairs elements by their tag, so this may be about to become something else.
    const kind = (each) => [each.classList[0], each.getAttribute("name")].join();
    if (kind(element) !== kind(newNode)) return true;
    if (element.matches("form:has(.errorlist), .preview")) return false;
    const isField = element.matches("input:not([type=hidden]), select, textarea, .picker");
    return !(isField && beingTyped.has(element.closest("form")));
  },
  htmx_before_morph_attr: (element, { attrName }) => !(attrName === "open" && toggled.has(element)),
};
addEventListener("DOMContentLoaded", () => htmx.registerExtension("keep-input", keepInput));

// htmx matches old and new elements by id. A form's id is made from what it does, so that a button
// is never mistaken for its neighbour when a list moves up.
const PASSING = ["csrfmiddlewaretoken", "request_key", "version"];
function nameForms(region) {
  const taken = new Set();
  for (const form of region.querySelectorAll("form:not([id])")) {
    const given = [...form.querySelectorAll(":scope > [type=hidden]")].filter(({ name }) => !PASSING.includes(name));
    const does = [region.id, form.getAttribute("hx-post"), form.querySelector("button")?.textContent];
    let id = encodeURIComponent([...does, ...given.map(({ value }) => value)].join().toWellFormed());
    while (taken.has(id)) id += "+";
    taken.add(id);
    form.setAttribute("id", id);
  }
}

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const appointment = new Intl.DateTimeFormat(undefined, { weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit", timeZoneName: "short" });
function prepare(content) {
  sendByScript(content);
  content.querySelectorAll("[data-live]").forEach(nameForms);
  // The server keeps UTC, and people read their own clock.
  for (const time of content.querySelectorAll("time[datetime]")) {
    time.textContent = ("weekday" in time.dataset ? appointment : clock).format(new Date(time.dateTime));
  }
  // An iPhone's number pad has no minus. Its keyboard for this type has digits and a minus.
  if (matchMedia("(pointer: coarse)").matches) {
    for (const box of content.querySelectorAll("[data-signed]")) {
      if (/^-?\d*$/.test(box.value)) box.type = "number";
    }
  }
}
prepare(document);

const isRefresh = (ctx) => ctx.sourceElement.id === "pulse";
document.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  for (const { fragment } of tasks.filter((task) => task.swapSpec.style !== "none")) {
    prepare(fragment);
    if (isRefresh(ctx)) fragment.querySelector("[autofocus]")?.removeAttribute("autofocus");
  }
});

// Refresh previews when the campaign changes. `X-Seen` marks that as polling, not user activity.
on("htmx:after:swap", "#pulse", (_, { detail: { ctx } }) => {
  if (ctx.response.status !== 200) return;
  for (const preview of document.querySelectorAll(".preview:has(*)")) htmx.trigger(preview, "refresh");
});
on("htmx:config:request", ".preview", (_, { detail: { ctx } }) => {
  if (ctx.sourceEvent.type === "refresh") ctx.request.headers["X-Seen"] = "";
});

// A filter goes into the address, so that Reload and Back keep it.
on("htmx:after:swap", "form.filter", (form, { target, detail: { ctx } }) => {
  if (target === form) history.replaceState(null, "", ctx.request.action);
});

// A read that fails leaves the page as it is, and says so.
const offline = document.getElementById("offline");
document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (ctx && !saves(ctx)) offline.hidden = false;
});
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.status < 500) offline.hidden = true;
  else if (!saves(ctx)) offline.hidden = false;
  // The page's subject has gone. Reload to show why, unless that would lose what is typed.
  const typed = [...document.forms].some((form) => beingTyped.has(form));
  if (isRefresh(ctx) && ctx.response.status === 404 && !typed) location.reload();
});

// The server pushes word of a change. While it does, polling is only a safety net, and slows down.
{
  const SLOW_POLL = 10_000;
  let pushes = null;
  let answeredAt = 0;
  let retry;
  const askAgain = () => {
    answeredAt = 0;
    document.dispatchEvent(new Event("changed"));
  };
  function listen(wanted = !document.hidden) {
    clearTimeout(retry);
    pushes?.close();
    pushes = null;
    // A browser has only six connections to a server, so a hidden tab gives its own back.
    const url = wanted && document.getElementById("pulse")?.dataset.pushes;
    if (!url) return;
    pushes = new EventSource(url);
    let worked = false;
    pushes.onmessage = () => {
      worked = true;
      askAgain();
    };
    // It may have ended because access did. Asking shows that at once.
    pushes.onerror = () => {
      if (worked) askAgain();
      worked = false;
      if (pushes.readyState === EventSource.CLOSED) retry = setTimeout(listen, 30_000);
    };
  }
  addEventListener("pageshow", () => listen());
  addEventListener("pagehide", () => listen(false));
  document.addEventListener("visibilitychange", () => listen());
  on("htmx:config:request", "#pulse", (_, event) => {
    const byTheClock = event.detail.ctx.sourceEvent?.type !== "changed";
    const pushed = pushes?.readyState === EventSource.OPEN;
    if (byTheClock && pushed && Date.now() - answeredAt < SLOW_POLL) event.preventDefault();
  });
  on("htmx:finally:request", "#pulse", (_, { detail: { ctx } }) => {
    answeredAt = ctx.response?.status < 300 ? Date.now() : 0;
  });
}
