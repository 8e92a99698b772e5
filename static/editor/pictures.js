// A picture that is pasted, dropped or chosen is uploaded, and its Markdown goes in at the caret.
import { replace, say, send } from "./box.js";

const BOX = ".editor textarea[data-upload]";

async function upload(box, file) {
  const fields = new FormData();
  fields.set("csrfmiddlewaretoken", box.form.elements.csrfmiddlewaretoken.value);
  fields.set("request_key", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  fields.set("subject", box.dataset.subject ?? "");
  fields.set("file", file);
  const response = await send(box.dataset.upload, fields).catch(() => null);
  const error = response?.status === 413 ? "It is too large." : "The server is not answering.";
  return (await response?.json().catch(() => null)) ?? { error };
}

async function insert(box, files) {
  const problems = [];
  box.form.dataset.uploading = Number(box.form.dataset.uploading ?? 0) + 1;
  for (const file of files) {
    say(box, "Adding the picture…");
    const { markdown, error } = await upload(box, file);
    const caret = box.selectionEnd;
    if (error) problems.push(`${file.name} was not added. ${error}`);
    else replace(box, caret, caret, `${caret && box.value[caret - 1] !== "\n" ? "\n\n" : ""}${markdown}\n`);
  }
  if (!--box.form.dataset.uploading) delete box.form.dataset.uploading;
  say(box, problems.join(" "), problems.length > 0);
}

// Saving now would leave the picture out.
function waitForPictures(form, event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  say(form.querySelector(BOX), "Wait for the picture, and then save.", true);
}
on("submit", "form[data-uploading]", waitForPictures, true);

on("paste", BOX, (box, event) => {
  const { files, types } = event.clipboardData;
  // A word processor copies a picture of the words along with them.
  if (!files.length || (types.includes("text/plain") && types.includes("text/html"))) return;
  event.preventDefault();
  insert(box, [...files]);
});
on("dragover", BOX, (_, event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
on("drop", BOX, (box, event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  insert(box, [...event.dataTransfer.files]);
});
on("choose-picture", BOX, (box) => {
  const chooser = Object.assign(document.createElement("input"), { type: "file", accept: "image/*", multiple: true });
  chooser.onchange = () => insert(box, [...chooser.files]);
  chooser.click();
});
