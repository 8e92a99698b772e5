// Puts the first draft into the recap's box, after anything that is there already.
on("click", "[data-first-draft]", ({ dataset: { firstDraft } }) => {
  const box = document.querySelector("textarea[name=recap]");
  if (!box.value.includes(firstDraft)) {
    box.value = [box.value.trim(), firstDraft].filter(Boolean).join("\n\n");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  box.focus();
});
