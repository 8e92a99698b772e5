// Chooses and drops pictures. `on` is from tablekeep.js.
// It is a module, so it runs once however often a refresh brings the gallery back.
const FILE_BOX = ".uploads [type=file]";

function refuse(box, reason) {
  box.parentElement.querySelector(".errorlist")?.remove();
  box.ariaInvalid = reason ? "true" : null;
  if (!reason) return;
  box.value = "";
  const said = Object.assign(document.createElement("p"), { className: "errorlist", role: "alert" });
  said.textContent = reason;
  box.parentElement.append(said);
}

on("change", FILE_BOX, (box) => {
  const large = [...box.files].find(({ size }) => size > box.dataset.most);
  refuse(box, large && `${large.name}: ${box.dataset.tooLarge}`);
  box.form.elements.request_key.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
  if (box.files.length && box.form.matches(".at-once")) box.form.requestSubmit();
});
// So that choosing the same file again counts as a change.
on("htmx:finally:request", ".uploads.at-once", (form) => form.reset());

// Files may be dropped anywhere on the page but in a text, whose editor takes them itself.
function boxFor(event) {
  const taken = event.defaultPrevented || event.target.closest?.("textarea");
  return !taken && event.dataTransfer.types.includes("Files") && document.querySelector(FILE_BOX);
}
addEventListener("dragover", (event) => {
  if (root.classList.toggle("dropping", Boolean(boxFor(event)))) event.preventDefault();
});
addEventListener("dragleave", () => root.classList.remove("dropping"));
addEventListener("drop", (event) => {
  root.classList.remove("dropping");
  const box = boxFor(event);
  if (!box) return;
  event.preventDefault();
  box.files = event.dataTransfer.files;
  box.dispatchEvent(new Event("change", { bubbles: true }));
  box.scrollIntoView({ block: "nearest" });
});
