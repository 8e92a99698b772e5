// After `[[`, offers names to link to, and to create what is not there yet.
import { BOX, boxOf, partOf, replace } from "./box.js";

const OPEN_LINK = /\[\[([^\[\]|#\n]{0,120})$/;
const typedIn = ({ value, selectionEnd: caret }) => value.slice(Math.max(caret - 130, 0), caret).match(OPEN_LINK)?.[1];
let asking = new AbortController();
// The list is only chosen from once it answers what was typed last.
let answered = Promise.resolve();

function close(box) {
  asking.abort();
  partOf(box, "names").hidden = true;
  box.removeAttribute("aria-activedescendant");
}

function highlight(box, option) {
  for (const each of partOf(box, "names").children) each.ariaSelected = each === option;
  if (option) box.setAttribute("aria-activedescendant", option.id);
  else box.removeAttribute("aria-activedescendant");
  option?.scrollIntoView({ block: "nearest" });
}

// A box does not say where its caret is, so the same words are laid out unseen and measured.
function placeAtCaret(box, list) {
  const { font, lineHeight, padding, overflowWrap } = getComputedStyle(box);
  const twin = document.createElement("div");
  const width = `${box.clientWidth}px`;
  Object.assign(twin.style, { font, lineHeight, padding, overflowWrap, width });
  Object.assign(twin.style, { position: "absolute", visibility: "hidden", whiteSpace: "pre-wrap" });
  const caret = Object.assign(document.createElement("span"), { textContent: "[" });
  twin.append(box.value.slice(0, box.value.lastIndexOf("[[", box.selectionEnd - 2)), caret);
  box.after(twin);
  const below = Math.min(caret.offsetTop + caret.offsetHeight - box.scrollTop, box.offsetHeight);
  list.style.top = `${box.offsetTop + below + 4}px`;
  list.style.setProperty("--caret", `${caret.offsetLeft}px`);
  twin.remove();
}

async function offer(box, typed) {
  asking.abort();
  asking = new AbortController();
  const url = new URL(box.dataset.names, location);
  url.searchParams.set("q", typed);
  const response = await fetch(url, { signal: asking.signal, redirect: "error" });
  if (!response.ok) return close(box);
  const list = partOf(box, "names");
  list.innerHTML = await response.text();
  htmx.process(list);
  list.hidden = !list.children.length;
  box.setAttribute("aria-controls", list.id);
  box.ariaAutoComplete = "list";
  placeAtCaret(box, list);
  // Creating something always takes a choice of its kind.
  highlight(box, list.querySelector("[role=option]:not([data-key])"));
}

function choose(box, option) {
  const typed = typedIn(box);
  if (typed === undefined) return close(box);
  if (option.dataset.key) htmx.trigger(option, "create");
  const caret = box.selectionEnd;
  // Inside a link that is already there, only its name is replaced.
  const [, rest = "", next = ""] = box.value.slice(caret, caret + 130).match(/^([^\[\]|#\n]*)(\]\]|[|#][^\[\]\n]*\]\])/) ?? [];
  replace(box, caret - typed.length, caret + rest.length + next.length, option.dataset.link + (next || "]]"));
  close(box);
}

on("input", BOX, (box) => {
  const typed = typedIn(box);
  if (typed === undefined) return close(box);
  answered = offer(box, typed).catch(({ name }) => name === "AbortError" || close(box));
});
on("keydown", BOX, async (box, event) => {
  const list = partOf(box, "names");
  if (list.hidden || event.isComposing || event.ctrlKey || event.metaKey) return;
  const chosen = () => list.querySelector("[aria-selected=true]");
  const options = [...list.children];
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    const place = options.indexOf(chosen());
    highlight(box, options.at(event.key === "ArrowUp" ? Math.max(place, 0) - 1 : (place + 1) % options.length));
  } else if ((event.key === "Enter" || event.key === "Tab") && chosen()) {
    event.preventDefault();
    await answered;
    if (chosen() && !list.hidden) choose(box, chosen());
  } else if (["Escape", "ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) {
    // Escape would also close a sheet that the box is in.
    if (event.key === "Escape") event.preventDefault();
    close(box);
  }
});
on("focusout", BOX, close);
on("pointerdown", BOX, close);
// The box keeps the focus, and with it the caret.
on("mousedown", ".editor :is(.names, .tools)", (_, event) => event.preventDefault());
on("click", ".editor [data-link]", (option) => choose(boxOf(option), option));

// Creating is no business of the form around the box. This must run before saving.js reads it.
function sendOnlyTheName(option, { detail: { ctx } }) {
  const csrfmiddlewaretoken = option.closest("form").elements.csrfmiddlewaretoken.value;
  const { link: name, key: request_key } = option.dataset;
  ctx.request.body = new URLSearchParams({ csrfmiddlewaretoken, name, request_key });
}
on("htmx:config:request", ".editor [data-key]", sendOnlyTheName, true);
