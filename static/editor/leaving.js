// A form keeps no draft of its long texts, so the browser asks before it leaves one unsaved.
const BOX = ".editor textarea:not([data-draft])";
const unsaved = new WeakMap();
on("input", "form", (form) => unsaved.set(form, true));
// Once it is sent, saving.js keeps it.
on("submit", "form", (form) => unsaved.set(form, false), true);
on("click", "form [data-close]", (cancel) => unsaved.set(cancel.closest("form"), false));

// A refused form comes back as a new one, which nobody has typed in.
const atRisk = ({ form, value }) => value.trim() && (unsaved.get(form) ?? form.querySelector(".errorlist"));
addEventListener("beforeunload", (event) => {
  if ([...document.querySelectorAll(BOX)].some(atRisk)) event.preventDefault();
});
