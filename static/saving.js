// Sends a campaign's forms, and keeps each one in this browser until the server has answered it.
// Each has a request key, so sending it again can never count twice.
const saves = ({ request }) => request.method === "POST" && !request.headers["X-Preview"];

// A form that is a whole page is sent by script too. It then stays put when the network fails.
function sendByScript(content) {
  if (!("campaign" in document.body.dataset)) return;
  for (const form of content.querySelectorAll("form[method=post]:not([hx-post], [data-download])")) {
    form.setAttribute("hx-post", form.getAttribute("action") ?? location.pathname + location.search);
    form.setAttribute("hx-target", "#main");
    form.setAttribute("hx-select", "#main");
    form.setAttribute("hx-swap", "outerHTML");
  }
}

// The queue of unsent writes. One has a `problem` once it has failed. It is `held` if it must not
// be retried until the user says so.
const { account } = document.body.dataset;
const stored = () => JSON.parse(localStorage.unsaved ?? "[]");
const queue = () => stored().filter((write) => write.account === account);
function store(writes) {
  localStorage.unsaved = JSON.stringify(writes);
  showQueue();
}
function keep(write) {
  const writes = stored();
  const place = writes.findIndex(({ id }) => id === write.id);
  store(place < 0 ? [...writes, write] : writes.with(place, write));
}
const forget = (write) => store(stored().filter(({ id }) => id !== write.id));
// Automatic retries stop after this long, since the user may have entered it again elsewhere.
const RETRY_FOR = 5 * 60 * 1000;
const isDue = (write) => write.problem && !write.held && Date.now() - write.at < RETRY_FOR;

const panel = document.getElementById("unsaved");
function showQueue() {
  const failed = queue().filter((write) => write.problem);
  const shown = JSON.stringify(failed.map(({ id, problem }) => [id, problem]));
  if (!panel || panel.dataset.shown === shown) return;
  panel.dataset.shown = shown;
  panel.hidden = !failed.length;
  const lines = failed.map((write) => {
    const line = panel.querySelector("template").content.cloneNode(true);
    line.querySelector("b").textContent = write.label;
    line.querySelector("small").textContent = write.problem;
    line.querySelector("button").onclick = () => forget(write);
    return line;
  });
  panel.querySelector("ul").replaceChildren(...lines);
}
addEventListener("storage", showQueue);

function describe(source, submitter) {
  if (!source.matches("form")) return source.textContent;
  const said = [...source.querySelectorAll("textarea, input:is([type=text], [type=number], :checked)")]
    .filter((field) => field.checkVisibility())
    .map((field) => (field.checked ? field.labels[0]?.textContent : field.value));
  const button = submitter ?? source.querySelector("button");
  const words = [button.ariaLabel ?? button.textContent, ...said].map((text) => text?.trim());
  return words.filter(Boolean).join(" · ").slice(0, 200);
}

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
// The form that each write came from, for as long as it still shows that write.
const sources = new Map();
const inFlight = new Set();
on("input", "form", (form) => {
  for (const [id, source] of sources) {
    if (source !== form) continue;
    sources.delete(id);
    form.elements.request_key.value = newKey();
  }
});
const sourceOf = (write) => (sources.get(write.id)?.isConnected ? sources.get(write.id) : null);

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  const { request, sourceElement: source } = ctx;
  if (!saves(ctx)) return;
  // htmx drops an answer whose target has gone, and a refresh may take a button away.
  if (ctx.swap === "none") ctx.target = document.body;
  if (ctx.write) {
    ctx.confirm = null;
    request.body = new URLSearchParams(ctx.write.fields);
    request.body.set("csrfmiddlewaretoken", panel.querySelector("[name=csrfmiddlewaretoken]").value);
    return;
  }
  // Where each tap counts, as on a clock, a second one may come before the page has a new key.
  if (source.closest("[data-repeats]")) request.body.set("request_key", newKey());
  const key = request.body.get("request_key");
  const cannotWait = request.submitter?.formNoValidate || source.querySelector("[type=file], [type=password]");
  if (!key || cannotWait) return;
  const id = `${request.action} ${key}`;
  if (inFlight.has(id)) return event.preventDefault();
  const fields = [...request.body].filter(([name]) => name !== "csrfmiddlewaretoken");
  const label = describe(source, request.submitter);
  ctx.write = { id, account, label, fields, path: request.action, at: Date.now() };
  sources.set(id, source);
});

// Writes reach the server in the order that they were made.
document.addEventListener("htmx:before:request", (event) => {
  const { write, again } = event.detail.ctx;
  if (!write) return;
  if (!again && queue().some((other) => other.id !== write.id && isDue(other))) {
    event.preventDefault();
    keep({ ...write, problem: "It will be sent after the ones above." });
    return void retry(isDue);
  }
  inFlight.add(write.id);
  keep(write);
});

let retrying = false;
async function retry(isWanted) {
  if (retrying) return;
  retrying = true;
  const tried = new Set();
  for (let write; (write = queue().find((each) => isWanted(each) && !tried.has(each.id))); ) {
    tried.add(write.id);
    if (inFlight.has(write.id)) break;
    const from = sourceOf(write) ? { source: sourceOf(write) } : { source: panel, swap: "none" };
    await htmx.ajax("POST", write.path, { ...from, write, again: true });
    if (queue().some(({ id, held }) => id === write.id && !held)) break;
  }
  retrying = false;
}
on("click", "[data-resend]", () => retry((write) => write.problem));
setInterval(() => retry(isDue), 4000);
addEventListener("DOMContentLoaded", () => {
  for (const write of queue().filter((each) => !each.problem)) {
    keep({ ...write, problem: "The page was closed before the server answered." });
  }
  showQueue();
  retry(isDue);
});

function failed({ write }, problem, held) {
  if (write) return keep({ ...write, problem, held });
  const toast = document.getElementById("not-sent");
  toast.querySelector("b").textContent = problem;
  toast.hidden = false;
}
function problemIn(text, selector) {
  const found = new DOMParser().parseFromString(text, "text/html").querySelector(selector);
  return found?.textContent.trim() ?? "The server is not answering.";
}

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (ctx && saves(ctx)) failed(ctx, "The server is not answering.", false);
});
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => inFlight.delete(ctx.write?.id));
document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  const { write, response, hx, text } = ctx;
  if (!saves(ctx)) return;
  const refused = [400, 409].includes(response.status);
  const elsewhere = ctx.sourceElement === panel;
  document.getElementById("not-sent").hidden = true;
  if (hx.refresh) return failed(ctx, "You were signed out.", true);
  if (response.status >= 400 && !refused) {
    return failed(ctx, problemIn(text, "h1"), ![408, 502, 503, 504].includes(response.status));
  }
  if (refused && elsewhere) {
    event.preventDefault();
    // The refusal says what the result has become, so trying again accepts it.
    const fields = write.fields.filter(([name]) => name !== "previewed");
    return failed({ write: { ...write, fields } }, problemIn(text, ".errorlist, .toast.error span"), true);
  }
  if (write) forget(write);
  if (elsewhere) delete hx.redirect;
  if (hx.redirect?.includes("#") && hx.redirect.split("#")[0] === location.pathname + location.search) {
    // Going to a part of this same page would not load it again.
    history.replaceState(null, "", hx.redirect);
    hx.refresh = "true";
  }
  if (!refused && ctx.swap === "none" && write && sourceOf(write)?.matches("form")) {
    sourceOf(write).querySelector("[name=previewed]")?.remove();
    sourceOf(write).reset();
  }
});

// A refusal scrolls into view.
document.addEventListener("htmx:after:swap", ({ target, detail: { ctx } }) => {
  if (!saves(ctx) || ctx.response.status < 400 || ctx.swap === "none") return;
  target.querySelector?.("[aria-invalid=true]")?.focus({ preventScroll: true });
  target.querySelector?.(".errorlist")?.scrollIntoView({ block: "nearest" });
});

// The queue may hold secrets, so it does not outlast signing out.
on("submit", "[data-sign-out]", async (form, event) => {
  const { length } = queue();
  if (length) {
    event.preventDefault();
    const count = length === 1 ? "One thing that you entered is" : `${length} things that you entered are`;
    if (!(await ask(`${count} not saved yet, and will be lost if you sign out.`))) return;
    form.submit();
  }
  store([]);
});
