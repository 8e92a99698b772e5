// The box that finds any subject, screen or action. Ctrl-K, `/` or its button opens it.
{
  const finder = document.getElementById("finder");
  const box = finder.querySelector("input");
  const list = finder.querySelector(".choices");
  const status = finder.querySelector("[role=status]");
  const hint = status.textContent;
  const options = () => [...list.querySelectorAll("[role=option]")];
  const current = () => list.querySelector("[aria-selected=true]");
  // The text that the list is for, and the request for a newer one.
  let listed, asking, timer;

  function mark(option) {
    for (const each of options()) each.ariaSelected = each === option;
    box.ariaExpanded = Boolean(option);
    if (option) box.setAttribute("aria-activedescendant", option.id);
    else box.removeAttribute("aria-activedescendant");
  }

  function show(text, html, message) {
    listed = text;
    list.innerHTML = html;
    status.textContent = message ?? list.firstElementChild.dataset.status;
    mark(options()[0]);
  }

  // Resolves to whether the list is now for this text.
  async function fetchList(text, signal) {
    try {
      const answer = await fetch(`${finder.dataset.url}?${new URLSearchParams({ q: text })}`, { signal, redirect: "error" });
      if (!answer.ok) throw new Error(answer.statusText);
      show(text, await answer.text());
      return true;
    } catch {
      if (!signal.aborted) show(null, "", "The server is not answering, or you were signed out. Press Enter to try again.");
      return false;
    }
  }

  function stopAsking() {
    clearTimeout(timer);
    asking?.request.abort();
    asking = null;
  }

  function look() {
    const text = box.value.trim();
    if (asking?.text === text) return asking.answer;
    stopAsking();
    if (!text) return show("", "", hint);
    const request = new AbortController();
    const answer = fetchList(text, request.signal).finally(() => request.signal.aborted || (asking = null));
    asking = { text, request, answer };
    return answer;
  }

  function open() {
    if (root.matches(".veiled")) return;
    if (finder.open) return box.select();
    box.value = "";
    look();
    finder.showModal();
  }

  // At the Table, and wherever a form is half filled in, what is chosen opens over the page.
  const mustStay = () =>
    location.pathname === finder.dataset.table ||
    [...document.querySelectorAll("form:is([method=post], [hx-post])")].some((form) => beingTyped.has(form));

  function choose(option) {
    const { subject, form, tap } = option.dataset;
    finder.close();
    if (tap !== undefined) {
      const button = document.getElementById(`${option.id}-tap`);
      htmx.process(button);
      button.querySelector("form").requestSubmit();
    } else if (subject && mustStay()) openSheet(`${finder.dataset.table}cards/${subject}/whole/`);
    else if (form !== undefined && mustStay()) openSheet(option.href);
    else location.assign(option.href);
  }

  async function enter() {
    const text = box.value.trim();
    if (text === listed) return current() && choose(current());
    const arrived = await look();
    const stillWanted = finder.open && box.value.trim() === text;
    if (arrived && stillWanted && !current().matches("[data-look-first]")) choose(current());
  }

  function move(step) {
    const all = options();
    mark(all.at((all.indexOf(current()) + step) % all.length));
    current()?.scrollIntoView({ block: "nearest" });
  }

  addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, target } = event;
    const typing = target.isContentEditable || target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
    const wanted = ctrlKey || metaKey ? key?.toLowerCase() === "k" && !shiftKey && !altKey : key === "/" && !typing;
    if (!wanted || event.defaultPrevented) return;
    event.preventDefault();
    open();
  });
  on("submit", ".open-finder", (_, event) => {
    event.preventDefault();
    open();
  });
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(look, 50);
  });
  box.addEventListener("keydown", (event) => {
    const act = { Enter: enter, ArrowDown: () => move(1), ArrowUp: () => move(-1) }[event.key];
    if (!act || event.isComposing) return;
    event.preventDefault();
    act();
  });
  on("pointermove", ".finder [role=option]", mark);
  on("click", ".finder [role=option]", (option, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    choose(option);
  });
  finder.querySelector("[data-close-finder]").onclick = () => finder.close();
  finder.addEventListener("pointerdown", ({ target }) => (finder.pressedOutside = target === finder));
  finder.addEventListener("click", ({ target }) => target === finder && finder.pressedOutside && finder.close());
  finder.addEventListener("close", () => finder.open || stopAsking());
  // An open dialog would stop the hidden screen from being shown again.
  addEventListener("storage", () => root.matches(".veiled") && finder.close());
}
