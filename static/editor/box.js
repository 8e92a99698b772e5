// What the parts of the editor share.
export const BOX = ".editor textarea";
export const boxOf = (element) => element.closest(".editor, .writing").querySelector("textarea");
export const partOf = (box, name) => box.closest(".editor").querySelector(`.${name}`);

export function replace(box, start, end, text) {
  box.focus();
  box.setSelectionRange(start, end);
  // This is the only way to change a box that Ctrl+Z can take back.
  if (document.activeElement === box && document.execCommand(text ? "insertText" : "delete", false, text)) return;
  box.setRangeText(text, start, end, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

export function say(box, words, failed = false) {
  const said = partOf(box, "said");
  if (said.textContent !== words) said.textContent = words;
  said.classList.toggle("failed", failed);
}

// The text, under the name that the server knows, with what its own editor began from.
export function fieldsOf(box) {
  const fields = new URLSearchParams(box.dataset.draft ? new FormData(box.form) : {});
  fields.set("csrfmiddlewaretoken", box.form.elements.csrfmiddlewaretoken.value);
  fields.set("text", box.value);
  return fields;
}

// A redirect would be to the sign-in page.
export const send = (url, body, options = {}) => fetch(url, { method: "POST", body, redirect: "error", ...options });
