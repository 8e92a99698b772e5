// A link with `data-sheet` opens its page in a dialog over this one. Sheets can open over each other.
// A sheet closes once one of its forms is saved, unless that form is inside a `data-stays`.
// A sheet that has one of those is kept up to date instead.
// `openSheet(url)` does the same from a script, and an `open-sheet` event from the server.
const openSheet = (() => {
  const messages = document.querySelector(".toasts");
  const blank = document.getElementById("blank-sheet").content.firstElementChild;
  const sheetOf = (element) => element.closest?.(".sheet-body")?.parentElement;
  // Sheets that were closed with something typed in them, by address. They reopen as they were.
  const unfinished = new Map();

  // All that is outside an open dialog is out of reach, and Undo must not be.
  function showMessagesIn(parent) {
    // Moving a message that has faded would show it again.
    for (const toast of messages.querySelectorAll(".success")) {
      if (getComputedStyle(toast).visibility === "hidden") toast.remove();
    }
    parent.append(messages);
  }

  function show(sheet) {
    sheet.ariaLabel = sheet.querySelector("h1, h2")?.textContent.trim();
    if (!sheet.open) sheet.showModal();
    showMessagesIn(sheet);
  }

  async function load(sheet) {
    const body = sheet.querySelector(".sheet-body");
    await htmx.ajax("GET", sheet.dataset.url, { source: body, target: body });
    if (!sheet.open) sheet.remove();
  }

  function refresh(sheet) {
    const body = sheet.querySelector(".sheet-body:has([data-stays])");
    const options = { source: body, target: body, refreshes: true, headers: { "X-Seen": "" } };
    if (body) htmx.ajax("GET", sheet.dataset.url, options);
  }

  function open(address) {
    const { pathname, search } = new URL(address, location);
    const url = pathname + search;
    if ([...document.querySelectorAll("dialog.sheet")].some(({ dataset }) => dataset.url === url)) return;
    const kept = unfinished.get(url);
    const sheet = kept ?? blank.cloneNode(true);
    sheet.dataset.url = url;
    // First in the page, so that a label finds the sheet's field when the page has one of that id.
    document.body.prepend(sheet);
    if (!kept) return load(sheet);
    show(sheet);
    refresh(sheet);
  }

  function finish(sheet) {
    delete sheet.dataset.typed;
    sheet.close();
  }

  function closed(sheet) {
    if ("typed" in sheet.dataset) unfinished.set(sheet.dataset.url, sheet);
    else unfinished.delete(sheet.dataset.url);
    showMessagesIn(document.querySelector("dialog.sheet[open]") ?? document.body);
    sheet.remove();
  }

  // Keeps just the page's main part, and takes away what would be mistaken for the page beneath.
  function fit(fragment, url) {
    const main = fragment.querySelector("#main");
    if (main) fragment.replaceChildren(...main.childNodes);
    fragment.querySelector("#pulse")?.remove();
    for (const region of fragment.querySelectorAll("[data-live]")) {
      nameForms(region);
      region.removeAttribute("id");
      region.removeAttribute("data-live");
    }
    for (const form of fragment.querySelectorAll("form:not([action])")) form.setAttribute("action", url);
  }

  function bringAssets(text) {
    const { head } = new DOMParser().parseFromString(text, "text/html");
    for (const asset of head.querySelectorAll("link[rel=stylesheet], script[src]")) {
      const name = asset.matches("link") ? "href" : "src";
      if (document.querySelector(`[${name}="${asset.getAttribute(name)}"]`)) continue;
      document.head.append(document.createRange().createContextualFragment(asset.outerHTML));
    }
  }

  on("click", "a[data-sheet]", (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(link.href);
  });
  document.addEventListener("open-sheet", ({ detail }) => open(detail.url));
  on("click", ".sheet [data-close]", (button, event) => {
    event.preventDefault();
    // Cancel discards what was typed. The corner's button only puts it aside.
    if (sheetOf(button)) finish(sheetOf(button));
    else button.closest(".sheet").close();
  });
  on("pointerdown", "dialog.sheet", (sheet, { target }) => (sheet.pressedOutside = target === sheet));
  on("click", "dialog.sheet", (sheet, { target }) => target === sheet && sheet.pressedOutside && sheet.close());
  on("input", ".sheet-body form", (form) => (sheetOf(form).dataset.typed = ""));
  on("close", "dialog.sheet", closed, true);
  // An open dialog would stop the hidden screen from being shown again.
  const closeAll = () => document.querySelectorAll("dialog.sheet").forEach((sheet) => sheet.close());
  new MutationObserver(() => root.matches(".veiled") && closeAll()).observe(root, { attributes: true });

  on("htmx:config:request", ".sheet-body", (body, { detail: { ctx } }) => {
    ctx.request.headers["X-Sheet"] = "1";
    ctx.sheet = body.parentElement;
    if (ctx.target !== body && ctx.target?.id !== "main") return;
    const swap = `${ctx.refreshes ? "innerMorph" : "innerHTML"} ignoreTitle:true`;
    Object.assign(ctx, { target: body, select: null, swap, fillsSheet: true });
  });
  on("htmx:after:swap", "#pulse", (_, { detail: { ctx } }) => {
    if (ctx.response.status === 200) document.querySelectorAll("dialog.sheet[open]").forEach(refresh);
  });
  document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    if (ctx.fillsSheet && !saves(ctx) && ctx.response.status === 404) {
      ctx.target.innerHTML = document.getElementById("gone-sheet").innerHTML;
      if (!ctx.refreshes) show(ctx.sheet);
    }
  });
  // This must run before live.js prepares the forms.
  on("htmx:before:swap", ".sheet-body", (_, { detail: { ctx, tasks } }) => {
    const main = ctx.fillsSheet && tasks.find(({ type }) => type === "main");
    if (!main || main.swapSpec.style === "none") return;
    fit(main.fragment, ctx.sheet.dataset.url);
    bringAssets(ctx.text);
  }, true);
  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    if (!ctx.fillsSheet || ctx.refreshes || saves(ctx) || ctx.swap === "none") return;
    show(ctx.sheet);
    ctx.target.querySelector("[autofocus], input:is([type=text], [type=number]), textarea")?.focus();
  });
  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    const { sheet, response, sourceElement: source } = ctx;
    if (!sheet || !saves(ctx) || response?.status !== 200 || ctx.swap !== "none") return;
    if (!source.matches("form") || source.closest("[data-stays]")) return;
    // "Add, then another" asks for the same form again.
    if (ctx.request.submitter?.name !== "another") return finish(sheet);
    delete sheet.dataset.typed;
    load(sheet);
  });
  return open;
})();
