// What the GM makes from a scene's list of ready things arrives in that list already ticked.
{
  const offersIn = (form) => [...form.querySelectorAll("#offers input")];
  const offeredBefore = new WeakMap();
  on("click", "[data-makes-offers] a", (link) => {
    const form = link.closest("form");
    offeredBefore.set(form, new Set(offersIn(form).map(({ value }) => value)));
  });
  // A search brings older things into the list.
  on("input", "#ready_q", ({ form }) => offeredBefore.delete(form));
  on("htmx:after:swap", "#ready_q", ({ form }) => {
    const before = offeredBefore.get(form);
    const made = before ? offersIn(form).filter(({ value }) => !before.has(value)) : [];
    for (const box of made) {
      before.add(box.value);
      box.checked = true;
    }
    if (made.length) changed(form);
  });
}
