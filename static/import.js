// The import form checks itself whenever it changes. `on` is from tablekeep.js.
const importing = document.querySelector(".importing");
const { file, text } = importing.elements;
const working = importing.querySelector(".working");
const waiting = working.innerHTML;

// The report is about the old table. What was chosen for its columns holds for the corrected one.
function dropReport() {
  const report = document.getElementById("report");
  const chosen = [...report.querySelectorAll("[name^='column:']")].filter(({ value }) => value);
  const kept = ({ name, value }) => Object.assign(document.createElement("input"), { type: "hidden", name, value });
  report.replaceChildren(...chosen.map(kept));
}

function checkAfresh() {
  dropReport();
  if (file.files.length || text.value.trim()) importing.requestSubmit();
}

// So that choosing a corrected file of the same name counts as a change.
file.addEventListener("click", () => {
  file.value = "";
  dropReport();
});
file.addEventListener("change", async () => {
  const [chosen] = file.files;
  // Keep it as it is now: what is imported is then what was checked, whatever is saved over it.
  if (chosen && chosen.size <= file.dataset.most) {
    const kept = new DataTransfer();
    kept.items.add(new File([await chosen.arrayBuffer()], chosen.name));
    file.files = kept.files;
  }
  text.value = "";
  checkAfresh();
});
let typing;
text.addEventListener("input", () => {
  file.value = "";
  dropReport();
  clearTimeout(typing);
  typing = setTimeout(checkAfresh, 400);
});
on("change", "#reading", checkAfresh);
on("change", ".mapping select", (select) => {
  // A field that is given to this column is taken from any other that the GM gave it to.
  for (const other of select.closest(".mapping").querySelectorAll("select")) {
    const shared = ["keep", "skip", "tier", "score"].includes(select.value);
    if (other !== select && other.value === select.value && other.value && !shared) other.value = "keep";
  }
  importing.requestSubmit();
});
// Only the commit needs its confirmation ticked. A check goes ahead without.
on("click", "[name=commit]", (_, event) => importing.reportValidity() || event.preventDefault());

setInterval(() => {
  if (importing.classList.contains("htmx-request")) htmx.trigger(working, "tick");
}, 400);
importing.addEventListener("htmx:before:request", ({ target }) => {
  if (target === importing) working.innerHTML = waiting;
});
