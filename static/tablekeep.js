// What every page needs before it is drawn. Listeners are on the document, so they outlive swaps.
const root = document.documentElement;
const on = (type, selector, handle, capture = false) =>
  document.addEventListener(
    type,
    (event) => {
      const found = event.target.closest?.(selector);
      if (found) handle(found, event);
    },
    capture,
  );

// Hide secrets.
const veil = () => root.classList.toggle("veiled", localStorage.veiled === "yes");
veil();
addEventListener("storage", veil);
on("click", "[data-veil]", (button) => {
  localStorage.veiled = button.dataset.veil;
  veil();
  document.querySelector(`[data-veil]:not([data-veil="${button.dataset.veil}"])`).focus();
});

// WebKit keeps a page for Back even when told not to store it, and its reader may have signed out.
addEventListener("pagehide", (event) => event.persisted && document.body.replaceChildren());
addEventListener("pageshow", (event) => event.persisted && location.reload());
// Back and Reload then ask for a page that answered a form, instead of sending the form again.
history.replaceState(null, "", location.href);

// The second half of a double tap is ignored, whatever has taken the button's place by then.
// The first may have opened this page, so it is remembered across pages.
const DOUBLE_TAP = { milliseconds: 500, pixels: 24 };
function isSecondTap(x, y) {
  const first = JSON.parse(sessionStorage.tap ?? "null");
  const soon = first && Math.abs(Date.now() - first.at) < DOUBLE_TAP.milliseconds;
  return soon && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.pixels;
}
function guardTaps(event) {
  if (!event.isTrusted) return;
  // Enter and Space click too, from no place on the screen.
  const [x, y] = event.detail ? [event.clientX, event.clientY] : [-1000, -1000];
  if (isSecondTap(x, y)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.target.closest("a, button")) {
    sessionStorage.tap = JSON.stringify({ at: Date.now(), x, y });
  } else {
    // A tap on something else came between, so the next one is meant.
    delete sessionStorage.tap;
  }
}
addEventListener("click", guardTaps, true);
addEventListener("keydown", ({ key }) => key === "Enter" || key === " " || delete sessionStorage.tap);

// Asks before something that cannot be taken back, and resolves to the answer.
function ask(question) {
  const dialog = document.getElementById("asking");
  dialog.querySelector("p").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === "yes")));
}
document.addEventListener("htmx:confirm", async (event) => {
  event.preventDefault();
  const { ctx, issueRequest, dropRequest } = event.detail;
  (await ask(ctx.confirm)) ? issueRequest() : dropRequest();
});

// On a phone, the current tab may be beyond the edge of its strip.
addEventListener("DOMContentLoaded", () => {
  for (const tab of document.querySelectorAll("nav.tabs [aria-current]")) {
    tab.closest("ul").scrollLeft = tab.offsetLeft - (innerWidth - tab.offsetWidth) / 2;
  }
});

on("click", "[data-dismiss]", (button) => button.parentElement.remove());
on("click", ".jump a", (link) => document.querySelector(`details${link.hash}`)?.setAttribute("open", ""));
on("click", "[data-print]", () => print());
